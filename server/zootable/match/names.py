"""What a player may be called."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import MAX_NAME

_NOT_TEXT = {"Cc", "Cs", "Zl", "Zp"}
_INVISIBLE = {"Cf", "Zs"}
_UNSEEN_ALONE = {*_INVISIBLE, "Mn"}
# These reorder the text that follows a name, wherever it is shown.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and symbols by category, yet drawn as nothing: the Hangul fillers and blank braille.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def clean_name(typed: str, longest: int = MAX_NAME) -> str:
    """The name without the spaces around it, or a refusal."""
    name = typed.strip()
    if not 1 <= len(name) <= longest:
        raise Refusal(Code.BAD_NAME, f"A name has 1 to {longest} characters, not {len(name)}.")
    for character in name:
        if (
            unicodedata.category(character) in _NOT_TEXT
            or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
        ):
            raise Refusal(
                Code.BAD_NAME, f"A name cannot hold the control character U+{ord(character):04X}."
            )
    if all(unicodedata.category(character) in _INVISIBLE for character in name):
        raise Refusal(Code.BAD_NAME, "A name needs a character that can be seen.")
    return name


def distinct_name(typed: str, seat: int, others: Iterable[str]) -> str:
    """The clean name, changed if need be so that it can be seen and told from `others`."""
    name, taken = clean_name(typed), set(map(_as_seen, others))
    if not _as_seen(name):
        name = f"#{seat + 1}"
    if _as_seen(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(one for one in numbered if _as_seen(one) not in taken)


def _as_seen(name: str) -> str:
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", name).casefold()
        if character not in _BLANKS and unicodedata.category(character) not in _UNSEEN_ALONE
    )
