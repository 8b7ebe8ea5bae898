"""The mover's choices at one step, each with its heuristic worth and the reason for it."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from zootable.bots.safari.codes import CARD, POINTS
from zootable.bots.safari.heuristic import appraise, better_die, blind_flip
from zootable.bots.safari.plans import plans
from zootable.bots.safari.reasons import Reason
from zootable.bots.safari.table import Table
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.state import PIPS
from zootable_protocol.terms import Action

STANDING_STILL = 0.3
"""What a draw loses beside the attempt: the car comes no nearer to a token."""
SECRET_KEEPS = 0.5
"""A match that only this seat knows of can wait for a face-up one of the same points."""
WORTH_MENTIONING = 0.2

_PLAINEST_FIRST: tuple[Reason, ...] = (
    "end_ahead",
    "complete_mission",
    "take_token",
    "look_at_card",
    "collect_friend",
    "prepare_mission",
    "block_rival",
)


class Option(NamedTuple):
    worth: float
    action: Action
    reason: Reason
    table: Table
    """After the driving, swapping and loading that the option plans; otherwise as it is now."""


def options(sight: SafariSight, table: Table, *, foresight: bool) -> list[Option]:
    """The best first. An action appears once for each way of following it up."""
    match sight.public.pending:
        case "park":
            found = [_parking(table, action, foresight) for action in sight.legal]
        case "move":
            found = [Option(_roll(table, foresight), ("roll",), "drive_on", table)]
            if ("draw",) in sight.legal:
                found.append(Option(_draw(table, foresight), ("draw",), "fill_car", table))
        case "peek":
            found = list(_peeks(table))
        case "challenge" | "point":
            found = [option for option in _attempts(table) if option.action in sight.legal]
        case _:
            found = list(_journeys(sight, table, foresight))
    return sorted(found, key=lambda option: -option.worth)


def _worth(table: Table, foresight: bool, attempt: bool = True) -> float:
    return sum(appraise(table, foresight=foresight, attempt=attempt).values())


def _roll(table: Table, foresight: bool) -> float:
    faces = (plans(table, ("drive", pips)) for pips in range(1, PIPS + 1))
    return better_die([max(_worth(plan, foresight) for plan in face) for face in faces])


def _draw(table: Table, foresight: bool) -> float:
    worths = {}
    for animal in set(table.bag):
        drawn = table.copy()
        drawn.cars[table.backdrop.seat] += animal
        worths[animal] = _worth(drawn, foresight, attempt=False)
    return fmean(worths[animal] for animal in table.bag) - STANDING_STILL


def _parking(table: Table, action: Action, foresight: bool) -> Option:
    parked = table.copy()
    parked.tiles[table.backdrop.seat] = int(action[1])
    return Option(_roll(parked, foresight), action, "good_start", parked)


def _journeys(sight: SafariSight, table: Table, foresight: bool) -> Iterator[Option]:
    """The reason for each is a part of the position's worth that it raises."""
    before = appraise(table, foresight=foresight)
    for action in sight.legal:
        for plan in plans(table, action):
            parts = appraise(plan, foresight=foresight)
            reasons = [
                reason
                for reason in _PLAINEST_FIRST
                if reason in parts and parts[reason] - before.get(reason, 0) > WORTH_MENTIONING
            ]
            yield Option(sum(parts.values()), action, (reasons or ["keep_options"])[0], plan)


def _peeks(table: Table) -> Iterator[Option]:
    """A card that nobody else has seen makes the best secret."""
    memory = table.backdrop.memory
    yield Option(0, ("skip",), "keep_options", table)
    for slot in memory.unknown:
        yield Option(1 / (1 + len(memory.peekers[slot])), ("peek", slot), "look_at_card", table)


def _attempts(table: Table) -> Iterator[Option]:
    memory = table.backdrop.memory
    if memory.unknown:
        # A card that a rival has peeked at and left did not match then.
        slot = min(memory.unknown, key=lambda slot: len(memory.peekers[slot]))
        worth = blind_flip(table) / (1 + len(memory.peekers[slot]))
        yield Option(worth, ("flip", slot), "try_luck", table)
    yield Option(0, ("skip",), "no_match", table)
    for slot, card in memory.face_up.items():
        if CARD[card] in table.places:
            action = ("point", slot, table.places.index(CARD[card]))
            yield Option(POINTS[CARD[card]], action, "win_mission", table)
    for slot, card in memory.peeked.items():
        if CARD[card] in table.places:
            yield Option(POINTS[CARD[card]] - SECRET_KEEPS, ("flip", slot), "win_mission", table)
        else:
            yield Option(-2, ("flip", slot), "no_match", table)
