"""What the clients were told, held against the logs as the store has them at the end."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from loadtest.faults.recording_client import Move, Transcript, digest
from zootable.match.access import Meta, id_digest
from zootable.match.history import replay, view_of
from zootable.match.state import Match
from zootable.match.views import legal_for
from zootable.store.entries import read_entry, read_meta
from zootable.store.rows import Stored
from zootable.store.sealed import NO_TAG
from zootable_protocol import frames
from zootable_protocol.record import ActEntry, Entry, UndoEntry


class Audit(Struct):
    failovers: bool = False
    """Whether the store may have dropped entries that were seen, but not acknowledged."""
    matches: int = 0
    sealed: int = 0
    club_rounds: int = 0
    entries: int = 0
    acknowledged: int = 0
    resends: int = 0
    views: int = 0
    corrected: int = 0
    """How often a snapshot took a viewer off a history that a failover had dropped."""
    lost: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    diverged: list[str] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)

    @property
    def findings(self) -> list[str]:
        return [*self.lost, *self.doubled, *self.diverged, *self.unfinished]

    def examine(self, code: str, log: Sequence[Stored], transcripts: Sequence[Transcript]) -> None:
        entries = [read_entry(stored.entry) for stored in log]
        metas = [read_meta(stored.meta) for stored in log]
        states = list(replay(entries)) if entries else []
        self.matches += 1
        self.sealed += any(stored.tag == NO_TAG for stored in log)
        self.entries += len(entries)
        if not states or states[-1].table.status != "finished":
            self.unfinished.append(f"{code}: the log stops at {len(log)}, before the end")
        for transcript in transcripts:
            who = (
                f"{code}, {'a spectator' if transcript.seat is None else f'seat {transcript.seat}'}"
            )
            self._examine_moves(who, transcript, entries, _move_ids(metas, transcript))
            self._examine_views(who, transcript, states)

    def _examine_moves(
        self, who: str, transcript: Transcript, entries: list[Entry], ids: list[str | None]
    ) -> None:
        stored = {
            seq: (move_id, entry)
            for seq, (move_id, entry) in enumerate(zip(ids, entries, strict=True), start=1)
            if move_id and isinstance(entry, ActEntry | UndoEntry) and entry.seat == transcript.seat
        }
        acks = {(ack.id, ack.seq) for ack in transcript.acks}
        self.acknowledged += len(acks)
        self.resends += transcript.resends
        for move_id, seq in sorted(acks):
            found_id, entry = stored.get(seq, (None, None))
            if found_id != move_id or not _is_entry_of(transcript.sent[move_id], entry):
                self.lost.append(
                    f"{who}: move {move_id} was acknowledged at {seq}, and is not there"
                )
        for move_id, times in Counter(move_id for move_id, _ in stored.values()).items():
            if times > 1:
                self.doubled.append(f"{who}: move {move_id} is stored {times} times")
            if move_id in transcript.refused:
                # Its player would make it again.
                self.doubled.append(f"{who}: move {move_id} was refused, yet is stored")

    def _examine_views(self, who: str, transcript: Transcript, states: list[Match]) -> None:
        self.views += len(transcript.views)
        self.diverged += [f"{who}: {anomaly}" for anomaly in transcript.anomalies]
        diverged_at = reached = 0
        for seq, seen, in_snapshot in transcript.views:
            is_true = seq <= len(states) and seen == _digest_of(states[seq - 1], transcript.seat)
            if not is_true or seq < reached:
                diverged_at = diverged_at or seq
            if diverged_at and is_true and in_snapshot and self.failovers:
                diverged_at = 0
                self.corrected += 1
            reached = seq
        if diverged_at:
            self.diverged.append(f"{who}: left the log's history at {diverged_at}")
        elif reached < len(states):
            self.diverged.append(f"{who}: never saw the log's last entry")


def _move_ids(metas: list[Meta], transcript: Transcript) -> list[str | None]:
    """A sealed log keeps digests, which are traced back to the moves that this client sent."""
    sent = {id_digest(move_id): move_id for move_id in transcript.sent}
    return [meta.id if meta.digest is None else sent.get(meta.digest) for meta in metas]


def _is_entry_of(move: Move, entry: Entry | None) -> bool:
    if isinstance(move, frames.Act):
        return isinstance(entry, ActEntry) and entry.action == move.action
    return isinstance(entry, UndoEntry)


def _digest_of(match: Match, seat: int | None) -> bytes:
    view = view_of(match, seat)
    return digest(view.public, view.private or {}, legal_for(match, seat))
