"""Rules of thumb that look no further than the step at hand. The pointing hand follows them."""

from collections.abc import Mapping, Sequence
from typing import cast

from zootable.games.touch.views import TouchPublic
from zootable.games.zoo.animals import Herd, without
from zootable.games.zoo.missions import MISSIONS, Card, Habitat
from zootable_protocol.terms import Action


def lacking(public: TouchPublic, card: Card) -> Herd:
    """The animals that a card's habitat has yet to get."""
    mission = MISSIONS[card]
    return without(mission.animals, public.habitats[mission.habitat])


def sensible_moves(
    public: TouchPublic, legal: Sequence[Action], cards: Mapping[int, Card]
) -> list[Action]:
    """The legal moves that are equally sensible for a player who knows `cards`, by slot."""
    merits = {action: _merit(public, action, cards) for action in legal}
    best = max(merits.values(), default=0)
    return [action for action, merit in merits.items() if merit == best]


def _merit(public: TouchPublic, action: Action, cards: Mapping[int, Card]) -> float:
    """Winning a card is worth 1, and a pass 0."""
    match action:
        case ("reach",):
            return 0.5
        case ("place", habitat):
            return _place_merit(public, cast(Habitat, habitat), cards)
        case ("flip", int(slot)) if slot not in cards:
            return 0.5
        case ("flip" | "claim", int(slot)):
            return -1 if lacking(public, cards[slot]) else 1
    return 0


def _place_merit(public: TouchPublic, habitat: Habitat, cards: Mapping[int, Card]) -> float:
    gaps = [lacking(public, card) for card in cards.values() if MISSIONS[card].habitat == habitat]
    closer = {len(gap) - 1 for gap in gaps if public.held in gap}
    if 0 in closer:
        return 1
    if 1 in closer:
        # The next player could finish that card.
        return -1
    # Any card of the box may be lying face down, so complete as many as can be.
    completed = [
        card
        for card, mission in MISSIONS.items()
        if mission.habitat == habitat and lacking(public, card) == (public.held,)
    ]
    return len(completed) / len(MISSIONS)
