"""The mover's choices at one step, each with its heuristic worth and the reason for it."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from zootable.bots.safari.codes import CARD, POINTS
from zootable.bots.safari.heuristic import W, appraise, better_die, blind_flip
from zootable.bots.safari.plans import plans
from zootable.bots.safari.reasons import Reason
from zootable.bots.safari.table import Table
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.state import PIPS
from zootable_protocol.terms import Action

_WORTH_MENTIONING = 0.2
_EXPLAINED: tuple[Reason, ...] = (
    "end_ahead",
    "complete_mission",
    "take_token",
    "look_at_card",
    "collect_friend",
    "block_rival",
    "prepare_mission",
)


class Option(NamedTuple):
    worth: float
    action: Action
    reason: Reason
    table: Table
    """After the action and any loading that it leads to, as far as that is certain."""


def options(sight: SafariSight, table: Table, foresight: bool) -> list[Option]:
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


def _roll(table: Table, foresight: bool) -> float:
    return better_die(
        [
            max(sum(appraise(plan, foresight).values()) for plan in plans(table, ("drive", pips)))
            for pips in range(1, PIPS + 1)
        ]
    )


def _draw(table: Table, foresight: bool) -> float:
    worths = {}
    for animal in set(table.backdrop.bag):
        drawn = table.copy()
        drawn.cars[table.backdrop.seat] += animal
        worths[animal] = sum(appraise(drawn, foresight, attempt=False).values())
    return W["draw"] + fmean(worths[animal] for animal in table.backdrop.bag)


def _parking(table: Table, action: Action, foresight: bool) -> Option:
    parked = table.copy()
    parked.tiles[table.backdrop.seat] = int(action[1])
    return Option(_roll(parked, foresight), action, "good_start", parked)


def _journeys(sight: SafariSight, table: Table, foresight: bool) -> Iterator[Option]:
    before = appraise(table, foresight, attempt=False)
    for action in sight.legal:
        for plan in plans(table, action):
            parts = appraise(plan, foresight)
            gains = {
                name: parts[name] - before.get(name, 0) for name in _EXPLAINED if name in parts
            }
            reason = max(gains, key=gains.__getitem__)
            if gains[reason] < _WORTH_MENTIONING:
                reason = "keep_options"
            yield Option(sum(parts.values()), action, reason, plan)


def _peeks(table: Table) -> Iterator[Option]:
    memory = table.backdrop.memory
    yield Option(0, ("skip",), "keep_options", table)
    for slot in memory.unknown:
        yield Option(1 / (1 + len(memory.peekers[slot])), ("peek", slot), "look_at_card", table)


def _attempts(table: Table) -> Iterator[Option]:
    memory = table.backdrop.memory
    yield Option(0, ("skip",), "no_match", table)
    for slot, card in memory.face_up.items():
        if CARD[card] in table.places:
            action = ("point", slot, table.places.index(CARD[card]))
            yield Option(POINTS[CARD[card]], action, "win_mission", table)
    for slot, card in memory.peeked.items():
        if CARD[card] in table.places:
            # A secret will keep, so a face-up card of the same worth goes first.
            yield Option(POINTS[CARD[card]] - 0.5, ("flip", slot), "win_mission", table)
        else:
            yield Option(-1, ("flip", slot), "no_match", table)
    for slot in memory.unknown:
        # A card that a rival has peeked at and left did not match then.
        worth = blind_flip(table) / (1 + len(memory.peekers[slot])) + W["flip"]
        yield Option(worth, ("flip", slot), "try_luck", table)
