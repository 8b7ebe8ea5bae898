"""One socket's advice frames: whole, or only what changed since the last."""

from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple, replace

from zootable.match.state import Match
from zootable.match.views import SightBuilder
from zootable_protocol.advice import PREVIEWS
from zootable_protocol.frames import Advice, AdvicePatch


class Adviser:
    """Remembers what one seat was last sent, and what that was worked out from."""

    __slots__ = ("_basis", "_is_lean", "_private", "_sent", "_sights")

    def __init__(self, seat: int, is_lean: bool) -> None:
        self._sights = SightBuilder(seat)
        self._is_lean = is_lean
        self._sent: Struct | None = None
        self._private: Struct | None = None
        self._basis: object = None

    def next_frame(self, match: Match) -> Advice | AdvicePatch | None:
        """None only if nothing changed, and the seat was sent no new legal list or private view."""
        rules, seat, before = match.rules, self._sights.seat, self._sent
        if not self._is_lean:
            return Advice(match.seq, rules.advise(self._sights.sight(match)))
        private, basis = rules.private(match.game, seat), None
        is_awaited = seat == match.turn or private != self._private
        if not is_awaited and rules.waiting_basis is not None:
            basis = rules.waiting_basis(match.public_game, seat)
            if basis == self._basis:
                return None
        advice = rules.advise(self._sights.sight(match))
        self._sent, self._private, self._basis = advice, private, basis
        if before is None:
            return Advice(match.seq, advice)
        patch = _patch(before, advice)
        if PREVIEWS in patch and seat == match.mover:  # Their actions were just sent, as `legal`.
            patch[PREVIEWS] = [replace(preview, action=UNSET) for preview in patch[PREVIEWS]]
        return AdvicePatch(match.seq, patch) if patch or is_awaited else None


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
