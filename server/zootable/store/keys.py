"""The names of things in Redis. The braces put all of a match's in one cluster slot."""

LISTED = "zootable:listed"
PUSH_KEY = "zootable:push:key"
# A club's log is stored as a match's is, under a name with small letters, which no code has.
CLUB_PREFIX = "club-"
ALL_LOGS = "zootable:{[^c]*}:log"
ALL_CLUB_LOGS = f"zootable:{{{CLUB_PREFIX}*}}:log"


def log_key(code: str) -> str:
    return f"zootable:{{{code}}}:log"


def notes_key(code: str) -> str:
    return f"zootable:{{{code}}}:notes"


def summary_key(code: str) -> str:
    return f"zootable:{{{code}}}:summary"


def review_key(code: str) -> str:
    return f"zootable:{{{code}}}:review"


def matches_key(token_hash: str) -> str:
    return f"zootable:{{{token_hash}}}:matches"


def alerts_key(token_hash: str) -> str:
    return f"zootable:{{{token_hash}}}:alerts"


def channel(code: str) -> str:
    return f"zootable:{{{code}}}"


def code_in(key: bytes) -> str:
    return key.decode().partition("{")[2].partition("}")[0]
