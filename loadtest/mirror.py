"""Checks all that a table's viewers were sent, once the clock has stopped."""

import random
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

import msgspec

from loadtest.errors import WrongServer
from loadtest.table import Viewer
from zootable_protocol.bodies import ViewAt
from zootable_protocol.patch import merge
from zootable_protocol.terms import JsonObject

FetchView = Callable[[int | None, int | None], Awaitable[ViewAt]]
"""Asks the server for a seat's views (None: a spectator's) at a `seq` (None: now)."""


class RawFrame(msgspec.Struct, gc=False):
    """A frame, with its public part left as bytes so that viewers are compared cheaply."""

    type: str
    seq: int = 0
    public: msgspec.Raw = msgspec.Raw()
    private: JsonObject | None = None
    legal: msgspec.Raw = msgspec.Raw()


class Public(NamedTuple):
    """The public view at one `seq`, and the patch that first led to it."""

    view: JsonObject
    patch: bytes | None


read = msgspec.json.Decoder(RawFrame).decode


async def check_mirrors(match: str, viewers: Sequence[Viewer], fetch: FetchView) -> None:
    """Viewers must agree at every `seq`, and with the server's own views now and at one other."""
    publics: dict[int, Public] = {}
    privates: dict[int | None, dict[int, JsonObject | None]] = {}
    for viewer in viewers:
        try:
            privates[viewer.seat] = follow(viewer, publics)
        except (WrongServer, msgspec.DecodeError) as error:
            raise WrongServer(f"match {match}, {name(viewer.seat)}: {error}") from None

    # A wrong patch may be overwritten before the end, so one earlier moment is checked too.
    chance = random.Random(match)
    sampled = chance.choice(list(privates))
    moments = [(seat, None) for seat in privates] + [(sampled, chance.choice([*privates[sampled]]))]
    for seat, at in moments:
        truth = await fetch(seat, at)
        held = privates[seat]
        seq = max(held) if at is None else at
        if (seq, publics[seq].view, held[seq]) != (truth.seq, truth.public, truth.private):
            raise WrongServer(
                f"match {match}, {name(seat)}: the mirror at {seq} differs from the server's view"
            )


def follow(viewer: Viewer, publics: dict[int, Public]) -> dict[int, JsonObject | None]:
    """Replay a viewer's frames into `publics`, and return its private view at each `seq`."""
    privates: dict[int, JsonObject | None] = {}
    private: JsonObject | None = None
    seq = -1
    for frame in map(read, viewer.frames):
        if frame.type == "snapshot":
            private = frame.private
            agree(publics, frame.seq, Public(decode(frame.public), None))
        elif frame.seq != seq + 1:
            raise WrongServer(f"update {frame.seq} followed {seq}")
        else:
            if frame.private is not None:
                private = merge(private or {}, frame.private)
            patch = bytes(frame.public)
            if frame.seq not in publics or publics[frame.seq].patch != patch:
                agree(publics, frame.seq, Public(merge(publics[seq].view, decode(patch)), patch))
        seq = frame.seq
        privates[seq] = private
        check_rights(viewer.seat, frame, publics[seq].view)
    return privates


def agree(publics: dict[int, Public], seq: int, public: Public) -> None:
    if publics.setdefault(seq, public).view != public.view:
        raise WrongServer(f"its public view at {seq} differs from another viewer's")


def check_rights(seat: int | None, frame: RawFrame, public: JsonObject) -> None:
    if seat is None and frame.private is not None:
        raise WrongServer(f"it was sent a private view at {frame.seq}")
    to_act = seat is not None and public.get("turn") == seat
    if offers_moves(frame.legal) != to_act:
        raise WrongServer(f"its legal moves at {frame.seq} do not match whose turn it is")


def offers_moves(legal: msgspec.Raw) -> bool:
    return len(legal) > len(b"[]")


def decode(text: msgspec.Raw | bytes) -> JsonObject:
    return msgspec.json.decode(text, type=dict[str, Any])


def name(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"
