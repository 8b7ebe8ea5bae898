"""A Touch player who errs as a small child does.

It often grabs without feeling, mistakes one lump for another, soon forgets a peek, and is shy of
turning up a card. It puts an animal where a card wants it, with no thought for who goes next, and
takes every card that it can be seen to have won.
"""

from random import Random

from zootable.bots.interface import ANY_MOVE, Choice
from zootable.bots.touch.feeling import feels_like, in_bag
from zootable.bots.zoo.memory import recall
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.suggestion import lacking, sensible_moves
from zootable.games.zoo.animals import Animal
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

RETENTION = 0.5
"""The chance of still knowing a peeked card one turn later."""
TOUCH = 0.25
"""The chance of noticing each part of a lump."""
FEELS_FIRST = 0.25
"""The chance of feeling for the animal that it needs, and not grabbing the first."""
PEEKS = 0.25
"""The chance of peeking, even at a card that it has seen, and not reaching."""
SHY = 0.85
"""The chance of passing rather than turning up a card that it does not know."""


def easy(sight: TouchSight, luck: Random) -> Choice:
    public, memory = sight.public, recall(sight, RETENTION)
    cards = memory.face_up | memory.peeked
    gaps = {slot: lacking(public, card) for slot, card in cards.items()}
    moves = sensible_moves(public, sight.legal, cards)
    match public.pending:
        case "action" if luck.random() < PEEKS:
            moves = [action for action in sight.legal if action[0] == "peek"] or moves
        case "grab" if luck.random() < FEELS_FIRST:
            wanted = {gap[0] for gap in gaps.values() if len(gap) == 1}
            moves = [("grab", _feel_for(wanted, sight, luck))]
        case "place" if (public.held,) not in gaps.values():
            wanting = [cards[slot] for slot, gap in gaps.items() if public.held in gap]
            moves = [("place", MISSIONS[card].habitat) for card in wanting] or _beside_its_kind(
                sight
            )
        case "challenge" if all(gaps.values()) and luck.random() < SHY:
            moves = [("skip",)]
    return Choice(luck.choice(moves), ANY_MOVE)


def _beside_its_kind(sight: TouchSight) -> list[Action]:
    """Pigs like to be with pigs, though no card asks for two."""
    herds = sight.public.habitats.items()
    homes: list[Action] = [("place", home) for home, herd in herds if sight.public.held in herd]
    return homes or list(sight.legal)


def _feel_for(wanted: set[Animal], sight: TouchSight, luck: Random) -> int:
    """The lump that seems likeliest to be one of `wanted`."""
    animals = in_bag(sight.public)
    guesses = [feels_like(lump, animals, TOUCH, luck) for lump in sight.private.lumps]
    chances = [len(wanted.intersection(guess)) / len(guess) for guess in guesses]
    return chances.index(max(chances))
