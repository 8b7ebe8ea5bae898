"""One socket's copy of a club's view."""

from msgspec.structs import replace

from zootable.club.commands import Credentials
from zootable.club.fold import Club
from zootable.live.viewers import Viewer
from zootable.match.changes import changes
from zootable_protocol.clubs import ClubSnapshot, ClubUpdate, ClubView
from zootable_protocol.refusals import Refusal

_BOARDS_A_FRAME = 24
"""All the boards of a large round at once would overflow a socket's queue."""


class Subscriber:
    """Remembers what its socket was sent, to send only what differs."""

    def __init__(self, viewer: Viewer, shown: Credentials) -> None:
        self.viewer = viewer
        self.shown = shown
        self._sent: ClubView | None = None

    @property
    def seq(self) -> int:
        return self._sent.seq if self._sent else 0

    def begin(self, club: Club, view: ClubView) -> None:
        self.shown.admit(club)
        self._sent = replace(view, organiser=self.shown.is_organiser(club))
        self.viewer.send(ClubSnapshot(self._sent))

    def advance(self, club: Club, view: ClubView) -> bool:
        """Send one frame's worth. False if more is left."""
        sent = self._sent
        if sent is None:
            return True
        if view.seq != sent.seq:
            try:
                self.shown.admit(club)
            except Refusal as refusal:
                self.viewer.turn_away(refusal)
                return True
        newest = view.boards if sent.organiser else {}
        # A board of the round before must not stand beside this round's table.
        kept = sent.boards if view.round == sent.round else {}
        boards = {number: board for number, board in kept.items() if number in newest}
        due = [number for number, board in newest.items() if boards.get(number) is not board]
        boards |= {number: newest[number] for number in due[:_BOARDS_A_FRAME]}
        self._sent = replace(view, boards=boards, organiser=sent.organiser)
        if patch := changes(sent, self._sent):
            self.viewer.send(ClubUpdate(patch))
        return len(due) <= _BOARDS_A_FRAME
