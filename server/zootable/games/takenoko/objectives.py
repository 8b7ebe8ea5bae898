"""When a card is met."""

from collections import Counter

from .components import CARDS, GardenerCard, PandaCard, PlotCard
from .garden import Garden
from .hexes import Cell, cell_at, turned
from .terms import Colour, Deck, Plot, Sections

Pattern = tuple[tuple[int, Colour], ...]
"""One way up of a plot card: how far each cell is from the smallest, and its colour."""

COMPLETES: dict[str, tuple[Deck, ...]] = {
    "place_plot": ("plot",),
    "lay_channel": ("plot",),
    "place_chip": ("plot",),
    "gardener": ("gardener",),
    "rain": ("gardener",),
    "panda": ("gardener", "panda"),
    "storm": ("gardener", "panda"),
}
"""The moves that change the garden, and the decks whose cards each can complete."""


def rotations(card: PlotCard) -> tuple[Pattern, ...]:
    spots = [((q, r), colour) for q, r, colour in card.cells]
    patterns = set()
    for _ in range(6):
        spots = [(turned(spot), colour) for spot, colour in spots]
        cells = sorted((cell_at(*spot), colour) for spot, colour in spots)
        patterns.add(tuple((cell - cells[0][0], colour) for cell, colour in cells))
    return tuple(sorted(patterns))


PATTERNS = {card.id: rotations(card) for card in CARDS.values() if isinstance(card, PlotCard)}
NEEDS = {card: [*Counter(c for _, c in each[0]).items()] for card, each in PATTERNS.items()}


def pattern_cells(card: PlotCard, garden: Garden) -> list[Cell]:
    """The plots of one place where the pattern is met, or none."""
    beds = {}
    for colour, count in NEEDS[card.id]:
        beds[colour] = garden.layout.beds[colour] & garden.wet
        if beds[colour].bit_count() < count:
            return []
    for pattern in PATTERNS[card.id]:
        anchors = -1
        for offset, colour in pattern:
            anchors &= beds[colour] >> offset
            if not anchors:
                break
        else:
            return [anchors.bit_length() - 1 + offset for offset, _ in pattern]
    return []


def has_ground(card: GardenerCard, plot: Plot) -> bool:
    return card.ground is None or card.ground == (plot.improvement or "plain")


def stalk_cells(card: GardenerCard, garden: Garden) -> list[Cell]:
    """The plots of as many stalks as the card asks for, or none."""
    height, colour = card.height, card.colour
    cells = [
        cell
        for cell, plot in garden.plots.items()
        if plot.bamboo == height and plot.colour == colour and has_ground(card, plot)
    ]
    return cells[: card.stalks] if len(cells) >= card.stalks else []


def can_pay(card: PandaCard, eaten: Sections) -> bool:
    price = card.sections
    return eaten.green >= price.green and eaten.yellow >= price.yellow and eaten.pink >= price.pink


def pay(card: PandaCard, eaten: Sections) -> Sections:
    price = card.sections
    return Sections(eaten.green - price.green, eaten.yellow - price.yellow, eaten.pink - price.pink)


def cells_meeting(card: PlotCard | GardenerCard, garden: Garden) -> list[Cell]:
    return pattern_cells(card, garden) if isinstance(card, PlotCard) else stalk_cells(card, garden)


def is_met(card_id: str, garden: Garden, eaten: Sections) -> bool:
    card = CARDS[card_id]
    if isinstance(card, PandaCard):
        return can_pay(card, eaten)
    return bool(cells_meeting(card, garden))
