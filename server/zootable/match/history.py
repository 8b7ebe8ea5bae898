"""A match's past, as one viewer saw it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, takewhile
from typing import Literal

from msgspec.json import encode

from zootable.match.fold import begin, fold
from zootable.match.past_advice import PastAdviser
from zootable.match.state import Match
from zootable.match.views import (
    Viewer,
    as_json,
    batches_backwards,
    private_view,
    public_view,
    visible_to,
)
from zootable_protocol.bodies import Happening, History, Step, ViewAt
from zootable_protocol.patch import diff
from zootable_protocol.record import Entry, StartEntry
from zootable_protocol.terms import JsonObject


def replay(entries: Sequence[Entry]) -> Iterator[Match]:
    """The match after each of these trusted entries."""
    return accumulate(entries[1:], fold, initial=begin(entries[0]))


def match_at(entries: Sequence[Entry], seq: int) -> Match:
    return next(islice(replay(entries), seq - 1, None))


def view_of(match: Match, viewer: Viewer) -> ViewAt:
    private = None if viewer is None else as_json(private_view(match, viewer))
    return ViewAt(match.seq, as_json(public_view(match)), private)


def view_at(entries: Sequence[Entry], seq: int, viewer: Viewer) -> ViewAt:
    return view_of(match_at(entries, seq), viewer)


def happenings(match: Match, viewer: Viewer, after: int) -> Iterator[Happening]:
    """Newest first."""
    for batch in takewhile(lambda batch: batch.seq > after, batches_backwards(match)):
        if events := visible_to(viewer, batch.events):
            yield Happening(batch.seq, list(map(as_json, events)))


def encode_history(
    entries: Sequence[Entry], viewer: Viewer | Literal["all"], advised: bool = False
) -> bytes:
    """Every entry as patches, so that a client seeks without asking again. Encoded `History`."""
    matches = list(replay(entries))
    seat = None if viewer == "all" else viewer
    everyone = range(len(matches[-1].table.seats))
    followed = everyone if viewer == "all" else [] if seat is None else [seat]
    public: JsonObject = {}
    privates: dict[int, JsonObject] = {number: {} for number in followed}
    advisers = [PastAdviser(number) for number in followed if advised]
    steps = []
    for entry, match in zip(entries, matches, strict=True):
        old_public, public = public, as_json(public_view(match))
        old_privates, privates = privates, {n: as_json(private_view(match, n)) for n in followed}
        patches = {n: diff(old_privates[n], privates[n]) for n in followed}
        advice = {one.seat: patch for one in advisers if (patch := one.next_patch(match))}
        sent = match.batch.events
        visible = [one.event for one in sent] if viewer == "all" else visible_to(seat, sent)
        steps.append(
            Step(
                seq=match.seq,
                at=entry.at,
                kind=str(entry.__struct_config__.tag),
                public=diff(old_public, public),
                events=list(map(as_json, visible)),
                private=None if seat is None else patches[seat],
                privates=patches if viewer == "all" else None,
                scores=None if match.game is None else match.rules.standing(match.game).scores,
                advice=advice or None,
            )
        )
    return encode(History(steps, seat))


def dealt_at(entries: Sequence[Entry]) -> int:
    """The `seq` of the first start, in a log that has had one."""
    return next(seq for seq, entry in enumerate(entries, 1) if isinstance(entry, StartEntry))
