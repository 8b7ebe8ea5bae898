"""What a player may be called."""

import unicodedata

from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import MAX_NAME

_NOT_TEXT = {"Cc", "Cs", "Zl", "Zp"}
_INVISIBLE = {"Cf", "Zs"}
# These reorder the text that follows a name, wherever it is shown.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(typed: str) -> str:
    """The name without the spaces around it, or a refusal."""
    name = typed.strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal(Code.BAD_NAME, f"A name has 1 to {MAX_NAME} characters, not {len(name)}.")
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
