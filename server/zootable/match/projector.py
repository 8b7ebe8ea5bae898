"""The one place where a match becomes frames."""

from msgspec.json import Encoder

from zootable.match.changes import changes
from zootable.match.state import Match
from zootable.match.views import Viewer, as_json, legal_for, private_view, public_view, visible_to
from zootable_protocol.frames import Snapshot

encode = Encoder().encode


class Projector:
    """Remembers the views that were last sent, to tell each viewer only what changed."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._public = public_view(match)
        self._privates = [private_view(match, seat) for seat in range(len(match.table.seats))]

    def snapshot(self, viewer: Viewer, build: str = "") -> bytes:
        private = None if viewer is None else as_json(self._privates[viewer])
        legal = tuple(legal_for(self._match, viewer))
        return encode(
            Snapshot(self._match.seq, as_json(self._public), viewer, private, legal, build)
        )

    def advance(self, match: Match) -> dict[Viewer, bytes]:
        """Each viewer's update for the entry that led to `match`.

        The frames are `frames.Update`, joined from bytes so that the part that all viewers
        share is diffed and encoded once. Seats with nothing of their own get the very same object.
        """
        public = public_view(match)
        patch = encode(changes(self._public, public))
        same = b"" if match.moved_at == match.seq else b'"same_position":true,'
        head = b'{"type":"update","seq":%d,%b"public":%b,"events":' % (match.seq, same, patch)
        sent = match.batch.events
        shared = head + encode(visible_to(None, sent))
        addressed = {one.to for one in sent}
        unchanged = shared + b',"private":{}}'
        updates: dict[Viewer, bytes] = {None: shared + b"}"}

        privates = [private_view(match, seat) for seat in range(len(match.table.seats))]
        # Seats come and go only before the start, when every private view is empty.
        before = self._privates if len(self._privates) == len(privates) else privates
        for seat, (old, new) in enumerate(zip(before, privates, strict=True)):
            if seat != match.turn and seat not in addressed and old == new:
                updates[seat] = unchanged
                continue
            frame = head + encode(visible_to(seat, sent)) if seat in addressed else shared
            frame += b',"private":' + encode(changes(old, new))
            if legal := legal_for(match, seat):
                frame += b',"legal":' + encode(legal)
            updates[seat] = frame + b"}"

        self._match, self._public, self._privates = match, public, privates
        return updates
