"""A viewer's copy of a match, kept from the frames that it is sent."""

from .frames import Snapshot, Update
from .patch import merge
from .terms import Action, JsonObject


class OutOfStep(Exception):
    """An update that does not follow the last one. A new snapshot puts it right."""


class Mirror:
    def __init__(self) -> None:
        self.seq = 0
        self.seat: int | None = None
        self.public: JsonObject = {}
        self.private: JsonObject = {}
        self.legal: tuple[Action, ...] = ()

    @property
    def finished(self) -> bool:
        return self.public.get("status") == "finished"

    def apply(self, frame: Snapshot | Update) -> None:
        if isinstance(frame, Snapshot):
            self.seat, self.public, self.private = frame.seat, frame.public, frame.private or {}
        elif frame.seq == self.seq + 1:
            self.public = merge(self.public, frame.public)
            self.private = merge(self.private, frame.private or {})
        else:
            raise OutOfStep(f"update {frame.seq} came after {self.seq}")
        self.seq, self.legal = frame.seq, frame.legal
