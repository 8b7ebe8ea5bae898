"""One socket's advice frames: whole, or only what changed since the last."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple, replace

from zootable.games.interface import Sight
from zootable.match.state import Match
from zootable.match.views import SightBuilder, sight_with
from zootable_protocol.advice import PREVIEWS
from zootable_protocol.frames import Advice, AdvicePatch

Advise = Callable[[Sight[Any, Any]], Struct]


def for_table(match: Match) -> Advise | None:
    """What the advisers of one table may share."""
    return match.rules.table_adviser and match.rules.table_adviser()


class Adviser:
    """Remembers what one seat was last sent."""

    __slots__ = ("_is_lean", "_private", "_sent", "_shared", "_sights")

    def __init__(self, seat: int, is_lean: bool, shared: Advise | None) -> None:
        self._sights = SightBuilder(seat)
        self._is_lean = is_lean
        self._shared = shared
        self._sent: Struct | None = None
        self._private: Struct | None = None

    def next_frame(self, match: Match) -> Advice | AdvicePatch | None:
        """None only if nothing changed, and the seat was sent no new legal list or private view."""
        seat, before = self._sights.seat, self._sent
        if self._shared is None:
            advice = match.rules.advise(sight := self._sights.sight(match))
        else:
            advice = self._shared(sight := sight_with(match, seat, ()))
        if not self._is_lean:
            return Advice(match.seq, advice)
        is_awaited = seat == match.turn or sight.private != self._private
        if not is_awaited and advice == before:
            return None
        self._sent, self._private = advice, sight.private
        if before is None:
            return Advice(match.seq, advice)
        patch = _patch(before, advice)
        if PREVIEWS in patch and seat == match.mover:  # Their actions were just sent, as `legal`.
            patch[PREVIEWS] = [replace(preview, action=UNSET) for preview in patch[PREVIEWS]]
        return AdvicePatch(match.seq, patch)


def _patch(old: Struct, new: Struct) -> dict[str, Any]:
    fields = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
    return {name: _change(name, before, after) for name, before, after in fields if before != after}


def _change(name: str, old: Any, new: Any) -> Any:
    if name == PREVIEWS:
        return new
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {key: item for key, item in new.items() if old.get(key) != item}
        return dict.fromkeys(old.keys() - new.keys()) | changed
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {index: item for index, item in enumerate(new) if old[index] != item}
    return new
