"""Adding an `advice_patch` to the advice before it."""

from collections.abc import Sequence
from typing import Any

from .terms import Action, JsonObject

PREVIEWS = "previews"
"""The field of a game's advice, if it has it, that holds one item for each legal action."""


def patched(advice: JsonObject, patch: JsonObject, legal: Sequence[Action]) -> JsonObject:
    """An object in `patch` replaces or removes items of its field; any other value, the field."""
    new = advice | {name: _field(advice.get(name), change) for name, change in patch.items()}
    if PREVIEWS in patch and legal:
        pairs = zip(legal, patch[PREVIEWS], strict=True)
        new[PREVIEWS] = [{"action": list(action), **preview} for action, preview in pairs]
    return new


def _field(old: Any, change: Any) -> Any:
    if isinstance(change, dict) and isinstance(old, list):
        return [change.get(str(index), item) for index, item in enumerate(old)]
    if isinstance(change, dict) and isinstance(old, dict):
        return {key: item for key, item in (old | change).items() if item is not None}
    return change
