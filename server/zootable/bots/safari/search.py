"""The hard bot's choice: the network's best few options, each checked some turns ahead."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from zootable.bots.safari.codes import CARD
from zootable.bots.safari.judgement import NETWORK, Turn, judge
from zootable.bots.safari.options import Option
from zootable.bots.safari.position import Position

CANDIDATES = 4
MARGIN = 0.2
"""An option this far behind the best, in the log of the odds of winning, is not checked."""
CLEAR_GAP = 0.3
"""Nor is it checked again if it is this far behind, a gap that narrows as the checks add up."""
CHECKS = ((2, 2), (5, 2))
"""For each round of checking: how many lines of play to follow, and for how many turns."""
TRUST = 0.85
"""Each further turn counts this much, since ever fewer of its cases are tried."""
OUTCOMES = 16
"""How many refills and peeks are tried."""


class Candidate(NamedTuple):
    option: Option
    ends: list[Position]
    """Where it may lead, all equally likely."""
    estimate: float
    """The network's view of the seat's chance to win."""
    correction: float = 0
    """What looking ahead has added."""

    @property
    def worth(self) -> float:
        return self.estimate + self.correction


def search(options: list[Option], *, challenging: bool, luck: Random) -> Option:
    """It weighs at most the turns of `CHECKS` for each of `CANDIDATES`."""
    seat = options[0].table.backdrop.seat
    candidates = [_candidate(option, challenging) for option in options]
    alive = _close_to_best(candidates, MARGIN)[:CANDIDATES]
    if _agree(alive):
        return alive[0].option
    seed = luck.getrandbits(32)
    alive = [_resolved(candidate, Random(seed)) for candidate in alive]
    effort = 0
    for lines, turns in CHECKS:
        # Every candidate meets the same luck, and a check counts by how much it tried.
        seed, effort = luck.getrandbits(32), effort + lines * turns
        share, checked = lines * turns / effort, []
        for candidate in alive:
            found = _correction(candidate.ends, seat, lines, turns, Random(seed))
            correction = share * found + (1 - share) * candidate.correction
            checked.append(candidate._replace(correction=correction))
        alive = _close_to_best(checked, CLEAR_GAP / effort**0.4)
        if _agree(alive):
            break
    return alive[0].option


def _agree(candidates: list[Candidate]) -> bool:
    return len({candidate.option.action for candidate in candidates}) == 1


def _close_to_best(candidates: list[Candidate], margin: float) -> list[Candidate]:
    """The best first."""
    ranked = sorted(candidates, key=lambda candidate: -candidate.worth)
    best = ranked[0].worth
    slope = max(best * (1 - best), 0)
    return [candidate for candidate in ranked if candidate.worth >= best - margin * slope]


def _worth(end: Position) -> float:
    return judge(NETWORK, end)[end.seat]


def _candidate(option: Option, challenging: bool) -> Candidate:
    table = option.table
    seat, memory = table.backdrop.seat, table.backdrop.memory
    position = Position.of(table, seat)
    match option.action:
        case ("roll",):
            turn = Turn(NETWORK, replace(position, seat=(seat - 1) % len(table.cars)))
            rolls = [turn.roll((roll + 0.5) / 36).position for roll in range(36)]
            return Candidate(option, rolls, turn.rolling[seat])
        case ("draw",):
            ends = [position.drawn(seat, animal) for animal in table.bag]
        case ("flip", int(slot)) if slot in memory.peeked:
            ends = [position.flipped(CARD[memory.peeked[slot]])]
        case ("flip", int(slot)):
            # A rival who has peeked at this card would have won it, had it matched.
            cards = position.unseen.difference(table.places if memory.peekers[slot] else ())
            ends = [position.flipped(card) for card in sorted(cards or position.unseen)]
        case ("point", int(slot), _):
            ends = [position.won(CARD[memory.face_up[slot]])]
        case _ if challenging:
            ends = [position]
        case _:
            trying = replace(position, attempt=True)
            if table.arrived:
                ends = [trying.stopped()]
            else:
                may_pass = position.face_up and position.unknown
                ends = [max(trying, position, key=_worth) if may_pass else trying]
    return Candidate(option, ends, fmean(map(_worth, ends)))


def _resolved(candidate: Candidate, luck: Random) -> Candidate:
    """With the flip, the peek or the refill that it waits for tried out, and not estimated."""
    position, *others = candidate.ends
    if others or not position.awaits_chance:
        return candidate
    if position.stop:
        ends = [position.finished(luck) for _ in range(OUTCOMES)]
        # So few tries are a rough guide, as is the network's estimate.
        return Candidate(candidate.option, ends, fmean([candidate.worth, fmean(map(_worth, ends))]))
    ends = [position.flipped(card) for card in sorted(position.unseen)]
    return Candidate(candidate.option, ends, fmean(map(_worth, ends)))


def _spread(lines: int, luck: Random) -> list[float]:
    """Evenly spaced picks from 0 up to 1, which cover the cases better than independent ones."""
    offset = luck.random()
    return [(line + offset) / lines for line in range(lines)]


def _correction(ends: list[Position], seat: int, lines: int, turns: int, luck: Random) -> float:
    """What playing on adds to the network's view of these positions, on average.

    Each turn adds its worth over all the dice, less the network's view of the position before it.
    So the luck of the lines that are followed cancels out, and a few of them are enough.
    """
    picked = [ends[int(pick * len(ends))] for pick in _spread(lines, luck)]
    return _followed(picked, seat, turns, luck)


def _followed(positions: list[Position], seat: int, turns: int, luck: Random) -> float:
    seeds = [luck.getrandbits(32) for _ in positions]
    counts = Counter(map(id, positions))
    total = 0.0
    for position, seed in zip(positions, seeds, strict=True):
        # Lines that come to the same position share the work of its next turn.
        lines = 1 if position.awaits_chance else counts.pop(id(position), 0)
        if lines and not position.over:
            own = Random(seed)
            before = position.finished(Random(own.getrandbits(32)))
            turn = Turn(NETWORK, before)
            gain = turn.chances[seat] - judge(NETWORK, before)[seat]
            if turns > 1:
                nexts = [turn.play(pick).position for pick in _spread(lines, own)]
                gain += TRUST * _followed(nexts, seat, turns - 1, own)
            total += lines * gain
    return total / len(positions)
