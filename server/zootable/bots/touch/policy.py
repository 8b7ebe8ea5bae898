"""One Touch player in three temperaments, which differ in memory, touch and care."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from zootable.bots.interface import Choice, Policy
from zootable.bots.touch.prospects import BIT, CARD_BITS, Prospects, bits
from zootable.bots.touch.reasons import REASONS, Reason
from zootable.bots.zoo.memory import recall
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.feel import FEEL
from zootable.games.touch.views import Lump, TouchPublic
from zootable.games.zoo.animals import Animal, full_bag, species, without
from zootable.games.zoo.missions import HABITATS, Habitat


@dataclass(frozen=True, slots=True)
class Temperament:
    retention: float
    """The chance of still knowing a peeked card one turn later."""
    touch: float
    """The chance of noticing each part of a lump."""
    whim: float
    """The chance of doing anything at all."""
    caution: float
    """How much it minds the next player winning a card, against winning one itself."""

    def __call__(self, sight: TouchSight, luck: Random) -> Choice:
        if luck.random() < self.whim:
            return Choice(luck.choice(sight.legal), "try_luck")
        prospects = self._prospects(sight, luck)
        placed = sum(bits(habitat, herd) for habitat, herd in sight.public.habitats.items())
        if sight.public.held:
            _, habitat, reason = _best_place(prospects, placed, sight.public.held, luck)
            return Choice(("place", habitat), reason)
        match sight.public.pending:
            case "action":
                return _reach_or_peek(sight, prospects, placed, luck)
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
        in_bag = _in_bag(sight.public)
        worths = {animal: _best_place(prospects, placed, animal, luck)[0] for animal in in_bag}
        hopes = [
            fmean(worths[animal] for animal in self.feels_like(lump, in_bag, luck))
            for lump in sight.private.lumps
        ]
        return Choice(("grab", hopes.index(max(hopes))), "feels_right")

    def feels_like(self, lump: Lump, animals: Sequence[Animal], luck: Random) -> list[Animal]:
        """The animals that have every part of the lump that the bot notices."""
        noticed = {word for word in lump.feel if luck.random() < self.touch}
        return [animal for animal in animals if noticed.issubset(FEEL[animal])]


def _in_bag(public: TouchPublic) -> list[Animal]:
    placed = (animal for herd in public.habitats.values() for animal in herd)
    return species(without(tuple(full_bag()), placed))


def _best_place(
    prospects: Prospects, placed: int, animal: Animal, luck: Random
) -> tuple[float, Habitat, Reason]:
    worths = {habitat: prospects.worth(placed | BIT[habitat, animal]) for habitat in HABITATS}
    habitat = max(luck.sample(HABITATS, len(HABITATS)), key=worths.__getitem__)
    after = placed | BIT[habitat, animal]
    reason: Reason = "give_nothing_away"
    if max(prospects.endings(after), key=lambda ending: ending[0])[2] == "win_mission":
        reason = "complete_mission"
    elif worths[habitat] > prospects.worth(placed):
        reason = "prepare_mission"
    return worths[habitat], habitat, reason


def _reach_or_peek(sight: TouchSight, prospects: Prospects, placed: int, luck: Random) -> Choice:
    options: list[tuple[float, Choice]] = []
    for animal in _in_bag(sight.public):
        worth, _, reason = _best_place(prospects, placed, animal, luck)
        options.append((worth, Choice(("reach",), reason)))
    if prospects.unknown:
        look = Choice(("peek", prospects.unknown[0]), "look_at_card")
        options.append((prospects.peek_worth(placed), look))
    for slot in prospects.peeked:
        options.append((prospects.worth(placed), Choice(("peek", slot), "give_nothing_away")))
    allowed = [option for option in options if option[1].action in sight.legal]
    return max(allowed, key=lambda option: option[0])[1]


def _challenge(prospects: Prospects, placed: int) -> Choice:
    endings = prospects.endings(placed)
    sure = [ending for ending in endings if ending[2] == "win_mission"]
    _, slot, reason = max(sure or endings, key=lambda ending: ending[0])
    if slot is None:
        return Choice(("skip",), reason)
    return Choice(("claim" if slot in prospects.face_up else "flip", slot), reason)


EASY = Temperament(retention=0.5, touch=0.25, whim=0.2, caution=0)
NORMAL = Temperament(retention=0.9, touch=0.7, whim=0, caution=0.4)
HARD = Temperament(retention=1, touch=1, whim=0, caution=0.4)

# A hint must neither forget a peek nor mistake a lump.
POLICY = Policy(easy=EASY, normal=NORMAL, hard=HARD, reasons=REASONS, hint_level="hard")
