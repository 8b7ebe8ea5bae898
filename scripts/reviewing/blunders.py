"""Whether the review names the turns that were played at random, and whether its advice wins."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from zootable.bundles.registry import bundle_of
from zootable.match.fold import decide
from zootable.match.state import Match
from zootable.match.views import SightBuilder, sight_of
from zootable.review.judging import judge
from zootable.review.report import costliest
from zootable.review.turns import Turn, turns_of
from zootable.simulation.playing import Plan, mover, play
from zootable_protocol.record import ActEntry, StopEntry
from zootable_protocol.review import ReviewedTurn
from zootable_protocol.terms import Action

SEAT = 0
AT_RANDOM = 0.25


class Named(NamedTuple):
    was_random: bool
    loss: float
    played_wins: float
    better_wins: float
    """The share of the fresh deals that each turn won."""


def named_turns(plan: Plan, deals: int, number: int) -> list[Named]:
    """Of one game, in which one seat plays some of its turns at random."""

    def is_random(match: Match) -> bool:
        return Random(f"{plan.seed} {number} {match.turn_began_at}").random() < AT_RANDOM

    def careless(match: Match, builder: SightBuilder, seed: int) -> Action:
        return mover("random" if is_random(match) else plan.bots[SEAT], SEAT)(match, builder, seed)

    _, record = play(plan, number, {SEAT: careless})
    turns = [turn for turn in turns_of(record.entries)[0] if turn.seat == SEAT]
    judged, luck = list(map(judge, turns)), Random(f"{plan.seed} {number} deals")
    return [
        Named(
            is_random(turns[at].start), judged[at].loss, *_duel(turns[at], judged[at], deals, luck)
        )
        for at in costliest(judged, range(len(turns)))
    ]


def _duel(turn: Turn, judged: ReviewedTurn, deals: int, luck: Random) -> tuple[float, float]:
    """From where the two turns part, each on the same deals of all that the seat had not seen."""
    match = turn.moves[judged.shared].before
    imagine, played, better = bundle_of(match.rules).reviewer.imagine, 0.0, 0.0
    for _ in range(deals):
        game = imagine(sight_of(match, SEAT), luck, SEAT)
        world = replace(match, game=game, table=replace(match.table, seed=luck.randbytes(32)))
        played += _play_out(world, judged.played[judged.shared :]) / deals
        better += _play_out(world, judged.better[judged.shared :]) / deals
    return played, better


def _play_out(match: Match, moves: Sequence[Action]) -> float:
    """The seat's share of the win. From the first move that shows something, `normal` plays."""
    reveals = bundle_of(match.rules).reviewer.reveals
    builders = [SightBuilder(seat) for seat in range(len(match.table.seats))]
    for action in moves:
        is_last = reveals(builders[SEAT].sight(match), action)
        match = decide(match, ActEntry(0, SEAT, action, by="bot"))[1]
        if is_last:
            break
    while (seat := match.turn) is not None:
        action = mover("normal", seat)(match, builders[seat], match.seq)
        entry = StopEntry(0) if match.must_stop else ActEntry(0, seat, action, by="bot")
        match = decide(match, entry)[1]
    assert match.table.result
    return (SEAT in match.table.result.winners) / len(match.table.result.winners)
