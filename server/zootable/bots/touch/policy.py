"""Touch's levels. `normal` and `hard` are one player, with more or less memory and touch."""

from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

from zootable.bots.interface import Choice, Policy
from zootable.bots.touch.easy import easy
from zootable.bots.touch.explanation import explain_placing
from zootable.bots.touch.feeling import feels_like, in_bag
from zootable.bots.touch.prospects import BIT, CARD_BITS, Prospects, bits
from zootable.bots.touch.reasons import REASONS, Reason
from zootable.bots.zoo.memory import recall
from zootable.games.touch.advice import TouchSight
from zootable.games.zoo.animals import Animal
from zootable.games.zoo.missions import HABITATS
from zootable_protocol.terms import Action

_GRAB_REASONS: dict[Reason, Reason] = {
    "complete_mission": "feels_right",
    "prepare_mission": "feels_right",
    "keep_match": "keep_match",
}
"""By the reason for the place that the animal would go to."""


class Plan(NamedTuple):
    worth: float
    action: Action
    reason: Reason

    @property
    def plainness(self) -> int:
        return -REASONS.index(self.reason)

    @property
    def choice(self) -> Choice:
        return Choice(self.action, self.reason)


@dataclass(frozen=True, slots=True)
class Temperament:
    retention: float
    """The chance of still knowing a peeked card one turn later."""
    touch: float
    """The chance of noticing each part of a lump."""
    caution: float
    """How much it minds the next player winning a card, against winning one itself."""

    def __call__(self, sight: TouchSight, luck: Random) -> Choice:
        prospects = self._prospects(sight, luck)
        placed = sum(bits(habitat, herd) for habitat, herd in sight.public.habitats.items())
        if sight.public.held:
            return _best_place(prospects, placed, sight.public.held, luck).choice
        match sight.public.pending:
            case "action":
                return _reach_or_peek(sight, prospects, placed, luck).choice
            case "grab":
                return self._grab(sight, prospects, placed, luck)
        return _challenge(prospects, placed)

    def _prospects(self, sight: TouchSight, luck: Random) -> Prospects:
        memory = recall(sight, self.retention)
        return Prospects(
            face_up={slot: CARD_BITS[card] for slot, card in memory.face_up.items()},
            peeked={slot: CARD_BITS[card] for slot, card in memory.peeked.items()},
            unknown=luck.sample(memory.unknown, len(memory.unknown)),
            unseen=[CARD_BITS[card] for card in memory.unseen],
            caution=self.caution,
        )

    def _grab(self, sight: TouchSight, prospects: Prospects, placed: int, luck: Random) -> Choice:
        animals = in_bag(sight.public)
        plans = {animal: _best_place(prospects, placed, animal, luck) for animal in animals}
        guesses = [feels_like(lump, animals, self.touch, luck) for lump in sight.private.lumps]
        hopes = [
            (fmean(plans[animal].worth for animal in guess), plans[guess[0]].plainness)
            for guess in guesses
        ]
        lump = hopes.index(max(hopes))
        reason = plans[guesses[lump][0]].reason
        return Choice(("grab", lump), _GRAB_REASONS.get(reason, "feels_harmless"))


def _best_place(prospects: Prospects, placed: int, animal: Animal, luck: Random) -> Plan:
    plans = []
    for habitat in luck.sample(HABITATS, len(HABITATS)):
        after = placed | BIT[habitat, animal]
        reason = explain_placing(prospects, placed, after)
        plans.append(Plan(prospects.worth(after), ("place", habitat), reason))
    return _best(plans)


def _reach_or_peek(sight: TouchSight, prospects: Prospects, placed: int, luck: Random) -> Plan:
    reaches = [_best_place(prospects, placed, animal, luck) for animal in in_bag(sight.public)]
    plans = [_best(reaches)._replace(action=("reach",))] if reaches else []
    if prospects.unknown:
        look = ("peek", prospects.unknown[0])
        plans.append(Plan(prospects.peek_worth(placed), look, "look_at_card"))
    for slot in prospects.peeked:
        reason = explain_placing(prospects, placed, placed)
        plans.append(Plan(prospects.worth(placed), ("peek", slot), reason))
    return max((plan for plan in plans if plan.action in sight.legal), key=lambda plan: plan.worth)


def _best(plans: list[Plan]) -> Plan:
    """A tie goes to the plainest reason, so that the hints of one turn tell one story."""
    return max(plans, key=lambda plan: (plan.worth, plan.plainness))


def _challenge(prospects: Prospects, placed: int) -> Choice:
    endings = prospects.endings(placed)
    sure = [ending for ending in endings if ending[2] == "win_mission"]
    _, slot, reason = max(sure or endings, key=lambda ending: ending[0])
    if slot is None:
        return Choice(("skip",), reason)
    return Choice(("claim" if slot in prospects.face_up else "flip", slot), reason)


NORMAL = Temperament(retention=0.9, touch=0.7, caution=0.4)
HARD = Temperament(retention=1, touch=1, caution=0.4)

# A hint must neither forget a peek nor mistake a lump.
POLICY = Policy(easy=easy, normal=NORMAL, hard=HARD, reasons=REASONS, hint_level="hard")
