"""The names of things in Redis. The braces put all of a match's in one cluster slot."""

LISTED = "zootable:listed"
ALL_LOGS = "zootable:{*}:log"


def log_key(code: str) -> str:
    return f"zootable:{{{code}}}:log"


def notes_key(code: str) -> str:
    return f"zootable:{{{code}}}:notes"


def channel(code: str) -> str:
    return f"zootable:{{{code}}}"


def code_in(key: bytes) -> str:
    return key.decode().partition("{")[2].partition("}")[0]
