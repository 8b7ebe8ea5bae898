"""The parts of the views that both games have."""

from msgspec import Struct

from zootable.games.zoo.missions import Card

HIDDEN = "hidden"
"""What the public row shows for a face-down card."""

ROW_HELPERS = ("keep_peeks", "light_matches")
"""Keep my peeked cards visible; light up a habitat that matches a card."""


class PeekedCard(Struct, frozen=True):
    """The face that a seat is looking at, until its next action."""

    slot: int
    card: Card
