"""One seat's advice through a replay, such as how near each of its cards was."""

from msgspec.structs import replace

from zootable.match.state import Match
from zootable.match.views import SightBuilder, as_json
from zootable_protocol.patch import diff
from zootable_protocol.terms import JsonObject


class PastAdviser:
    """Remembers the advice as of the last entry that it was shown."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._sights = SightBuilder(seat)
        self._advice: JsonObject = {}

    def next_patch(self, match: Match) -> JsonObject:
        if match.table.status == "open" or match.game is None:
            return {}
        # A replay offers no moves, and their previews would be most of the work.
        sight = replace(self._sights.sight(match), legal=())
        before, self._advice = self._advice, as_json(match.rules.advise(sight))
        return diff(before, self._advice)
