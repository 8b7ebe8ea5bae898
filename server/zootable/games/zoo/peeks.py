"""Which cards a seat knows, worked out from what it was told."""

from collections.abc import Iterable, Mapping

from zootable.games.zoo.events import Flipped, Peeked, RowDealt
from zootable.games.zoo.missions import Card
from zootable.games.zoo.views import HIDDEN, PeekedCard
from zootable_protocol.events import Event, Forked


def remembered(events: Iterable[Event]) -> dict[int, Card]:
    """The cards that a seat has peeked at and that still lie face down, by slot."""
    cards: dict[int, Card] = {}
    for event in events:
        # Exact types, since this runs over a whole match's events for every piece of advice.
        if type(event) is Peeked:
            cards[event.slot] = event.card
        elif type(event) is Flipped:
            cards.pop(event.slot, None)
        elif type(event) in (RowDealt, Forked):
            cards.clear()
    return cards


def known_cards(row: Mapping[int, str], peeks: Mapping[int, Card]) -> dict[int, Card]:
    """The face-up cards of a public row and the remembered ones, in the order of the slots."""
    faces = {slot: peeks.get(slot, face) for slot, face in row.items()}
    return {slot: face for slot, face in faces.items() if face != HIDDEN}


def cards_on_show(row: Mapping[int, str], peek: PeekedCard | None) -> dict[int, Card]:
    """The cards that take no memory to know: the face-up ones, and one being peeked at now."""
    return known_cards(row, {peek.slot: peek.card} if peek else {})
