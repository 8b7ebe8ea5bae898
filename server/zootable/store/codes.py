"""Match codes: short enough to read aloud, too many to guess."""

import hashlib
import secrets
import unicodedata

# No two of these look alike, and each look-alike that is left out stands for one of them.
_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILSZBU", "011528V")
_LENGTH = 8


def new_code() -> str:
    return code_from(secrets.token_bytes(16))


def code_from(secret: bytes) -> str:
    number, base = int.from_bytes(hashlib.sha256(secret).digest(), "big"), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that a person meant, or None if this cannot be one."""
    plain = unicodedata.normalize("NFKC", typed[:64]).upper().translate(_LOOK_ALIKES)
    # An input method turns a hyphen into ー, which Unicode counts as a letter.
    code = "".join(letter for letter in plain if letter.isalnum() and letter != "ー")
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)
