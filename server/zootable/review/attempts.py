"""Playing a turn of a finished match again. Nothing is stored: the caller sends all the moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from zootable.bundles.registry import bundle_of
from zootable.match.fold import decide
from zootable.match.history import match_at
from zootable.match.state import Match
from zootable.match.views import as_json, public_view, sight_of, visible_to
from zootable.review.judging import choices_in, explain, loss_of, whole_line
from zootable.review.lines import LUCK
from zootable.review.turns import Move, Turn, ends_turn, turns_of
from zootable.reviewers.interface import AnySight
from zootable_protocol.record import ActEntry, Entry
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.review import Attempt, PastHint, Tried, TriedLine, TriedPosition, Verdict
from zootable_protocol.terms import Action
from zootable_protocol.views import PrivateView

SAME = 0.01
"""Two turns whose losses are nearer than this are as good as each other."""


def tried(entries: Sequence[Entry], attempt: Attempt) -> Tried:
    played, again = _play(entries, attempt)
    last = again.moves[-1] if again.moves else None
    verdict = _verdict(played, again) if last and ends_turn(last.after) else None
    return Tried(played.seat, _position(played, last), verdict)


def tried_line(entries: Sequence[Entry], attempt: Attempt) -> TriedLine:
    played, again = _play(entries, attempt)
    return TriedLine(played.seat, [_position(played, move) for move in (None, *again.moves)])


def hint(entries: Sequence[Entry], at: int) -> PastHint:
    match = match_at(entries, at) if 1 <= at <= len(entries) else None
    if match is None or match.turn is None:
        raise Refusal(Code.BAD_SEQ, f"Nobody is to move after entry {at}.")
    found = _hint(match, sight_of(match, match.turn))
    whole, so_far = (_turn_of(match, some) for some in (entries, entries[:at]))
    moves = tuple(move.action for move in so_far.moves) if so_far else ()
    return replace(found, attempt=Attempt(whole.start.seq, moves) if whole else None)


def _turn_of(match: Match, entries: Sequence[Entry]) -> Turn | None:
    turns, _ = turns_of(entries)
    return next((one for one in turns if one.start.turn_began_at == match.turn_began_at), None)


def _hint(match: Match, sight: AnySight) -> PastHint:
    return PastHint(sight.seat, *bundle_of(match.rules).policy.choose("hard", sight, LUCK))


def play_again(played: Turn, moves: Sequence[Action]) -> Turn:
    """With the match's own luck, so that a roll or a draw brings what it would have brought."""
    match, again = played.start, Turn()
    is_bot = match.table.seats[played.seat].bot is not None
    for action in moves:
        if again.moves and ends_turn(match):
            raise Refusal(Code.ILLEGAL, f"The turn is over after move {len(again.moves)}.")
        entry = ActEntry(match.updated, played.seat, action, by="bot" if is_bot else None)
        before, match = match, decide(match, entry)[1]
        again.moves.append(Move(before, action, match))
    return again


def _play(entries: Sequence[Entry], attempt: Attempt) -> tuple[Turn, Turn]:
    """The turn as it was played, and as it is tried."""
    turns, _ = turns_of(entries)
    played = next((turn for turn in turns if turn.start.seq == attempt.at), None)
    if played is None:
        raise Refusal(Code.BAD_SEQ, f"No turn's first move follows entry {attempt.at}.")
    return played, play_again(played, attempt.moves)


def _position(turn: Turn, last: Move | None) -> TriedPosition:
    match: Match = last.after if last else turn.start
    sight, is_over = sight_of(match, turn.seat), last is not None and ends_turn(match)
    return TriedPosition(
        public=as_json(public_view(match)),
        private=as_json(PrivateView(sight.private)),
        legal=[] if is_over else match.legal,
        advice=match.rules.advise(sight),
        events=list(map(as_json, visible_to(turn.seat, match.batch.events))) if last else [],
        hint=None if is_over else _hint(match, sight),
    )


def _verdict(played: Turn, again: Turn) -> Verdict:
    """Finer than the review, which lets small slips pass."""
    before, now = (loss_of(list(choices_in(turn))) for turn in (played, again))
    if abs(before - now) < SAME:
        return Verdict("same", now, before)
    better, worse = (again, played) if now < before else (played, again)
    why = explain(bundle_of(played.start.rules), whole_line(better), whole_line(worse))
    return Verdict("better" if better is again else "worse", now, before, why)
