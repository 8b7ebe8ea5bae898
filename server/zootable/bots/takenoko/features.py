"""The numbers by which the network knows a seat's prospects.

They come in parts, each a function of a few small values, so that what a part adds can be
remembered. A search then pays only for finding those values.
"""

from collections import defaultdict
from functools import lru_cache
from math import exp
from typing import NamedTuple

from zootable.bots.network import Named
from zootable.games.takenoko.components import CARDS, PandaCard
from zootable.games.takenoko.terms import (
    COLOURS,
    DECKS,
    IMPROVEMENTS,
    Backs,
    Chips,
    Colour,
    Sections,
)

ByColour = tuple[int, ...]

STAGES = (0, 1, 2, 4, 6, 9)
"""How many cards the leader lacks for the emperor."""

HOPELESS = 30.0
"""The work that is left in a card which cannot be finished."""

MEALS = {
    card.id: tuple(card.sections[colour] for colour in COLOURS)
    for card in CARDS.values()
    if isinstance(card, PandaCard)
}
"""What each panda card costs."""

_HORIZONS = {"near": 1.0, "midway": 2.5, "far": 6.0}
_FEW = (1, 2, 3)
_CURVES = [f"{horizon}{by}" for horizon in _HORIZONS for by in ("", "_points")]
_STEPS = ["dead", "within_1", "within_2", "within_3", *COLOURS]
_BED = ("unplanted", "food_1", "food_2", "food_3", "wet", "dry", "tall", "enclosed", "fertile")

NAMES = (
    # The score and the race.
    *("always", "lead", "margin", "ahead", "ahead_on_pandas", "cards_ahead", "to_move"),
    *(f"{who}lacks_{count}" for who in ("", "rival_") for count in (1, 2, 3, 5)),
    *(f"rival_{deck}_cards" for deck in DECKS),
    *("can_finish", "can_finish_lead", "second_near_card"),
    # The reserve.
    "turn",
    *(f"hand_{size}" for size in range(1, 6)),
    *(f"channel_{count}" for count in _FEW),
    *IMPROVEMENTS,
    # The cards.
    *(f"{deck}_{kind}" for deck in ("plot", "gardener") for kind in (*_CURVES, *_STEPS)),
    *(f"plot_{kind}" for kind in ("laid", "one_gap", "two_gaps", "channels")),
    *(f"gardener_{kind}" for kind in ("group", "chip", "water", "unlaid", "enclosed", "fertile")),
    *(f"gardener_{kind}" for kind in ("ready", "ready_points", "exposed", "edible", "in_line")),
    *(f"meal_{short}{by}" for short in _FEW for by in ("", "_points")),
    *(f"meal_{kind}" for kind in ("queue", "ungrown", "unplanted", "last_ungrown", "plenty")),
    *(f"meal_{kind}" for kind in ("in_line", "growable", "ready", "ready_points", "nearly_ready")),
    *(f"lacks_{colour}_{count}" for colour in COLOURS for count in (1, 2)),
    *(f"spare_{colour}_{count}" for colour in COLOURS for count in _FEW),
    *(f"next_meal_{kind}" for kind in ("points", "near", "free", "free_again")),
    "hungry_without_cards",
    # The garden.
    *(f"{colour}_{kind}" for colour in COLOURS for kind in (*_BED, "in_line", "growable")),
    *("any_in_line", "two_in_line", "any_growable", "open_shore", "no_shore"),
    *(f"meals_left_{count}" for count in (1, 2, 3, 5, 8)),
)


def score(lead: float, margin: int, pandas: int) -> Named:
    """`lead` is over the average, and the others over the best rival. Pandas break a tie."""
    return {
        "always": 1,
        "lead": lead / 4,
        "margin": max(min(margin, 6), -6) / 6,
        "ahead": (margin > 0) - (margin < 0) or pandas,
        "ahead_on_pandas": pandas,
    }


def race(lacks: int, rival_lacks: int, to_move: bool, rival: Backs) -> Named:
    """How many cards the seat, and its nearest rival, lack for the emperor."""
    return {
        "cards_ahead": (rival_lacks - lacks) / 2,
        "to_move": to_move,
        **{f"lacks_{count}": lacks <= count for count in (1, 2, 3, 5)},
        **{f"rival_lacks_{count}": rival_lacks <= count for count in (1, 2, 3, 5)},
        **{f"rival_{deck}_cards": rival[deck] / 2 for deck in DECKS},
    }


def finish(can_finish: bool, margin: int, two_near: bool) -> Named:
    """`can_finish`: as many cards as the emperor takes are each one action from done."""
    return {"can_finish": can_finish, "can_finish_lead": margin / 4, "second_near_card": two_near}


def reserve(hand: int, channels: int, chips: Chips) -> Named:
    return {
        "turn": 1,
        **{f"hand_{size}": 1 for size in range(1, hand + 1)},
        **{f"channel_{count}": channels >= count for count in _FEW},
        **{kind: chips[kind] ** 0.5 for kind in IMPROVEMENTS},
    }


def _nearness(deck: str, card: str, work: float) -> Named:
    points = CARDS[card].points
    named: Named = {f"{deck}_dead": min(work / HOPELESS * 2, 1) ** 2}
    for name, horizon in _HORIZONS.items():
        named[f"{deck}_{name}"] = nearness = exp((1 - work) / horizon)
        named[f"{deck}_{name}_points"] = nearness * (points - 4) / 2
    if work < 1:  # Only a piece from the reserve is left to lay, and the card is all but won.
        named[f"{deck}_near"] = 1
        named[f"{deck}_near_points"] = (points - 4) / 2
    named |= {f"{deck}_within_{steps}": work <= steps + 0.3 for steps in _FEW}
    return named | {f"{deck}_{c}": _promise(points, work) for c in COLOURS if c in card}


def _promise(points: int, work: float) -> float:
    """Scales a card's circumstances, which matter less the further it is from done."""
    return (points + 2) / 6 * exp((1 - work) / 3)


def plot_card(card: str, work: float, gaps: int, channels: int) -> Named:
    promise = _promise(CARDS[card].points, work)
    return _nearness("plot", card, work) | {
        "plot_laid": promise * (gaps == 0),
        "plot_one_gap": promise * (gaps == 1),
        "plot_two_gaps": promise * (gaps == 2),
        "plot_channels": promise * channels,
    }


def gardener_card(card: str, work: float, *circumstances: bool) -> Named:
    points = CARDS[card].points
    promise = _promise(points, work)
    chip, water, unlaid, edible, exposed, in_line, ready = circumstances
    return _nearness("gardener", card, work) | {
        "gardener_group": promise * card.endswith("group"),
        "gardener_enclosed": promise * card.endswith("enclosure"),
        "gardener_fertile": promise * card.endswith("fertilizer"),
        "gardener_chip": promise * chip,
        "gardener_water": promise * water,
        "gardener_unlaid": promise * unlaid,
        "gardener_edible": promise * edible,
        "gardener_exposed": promise * exposed,
        "gardener_in_line": promise * in_line,
        "gardener_ready": ready,
        "gardener_ready_points": ready * (points - 4) / 2,
    }


class Shares(NamedTuple):
    """A seat's sections, given to its nearest panda cards first."""

    lacking: tuple[tuple[int, ByColour], ...]
    """Each card's points, and the sections that it lacks."""
    wanted: ByColour
    """1 for each colour that some card lacks."""
    spare: ByColour
    payable: tuple[bool, ...]
    """For each of `MEALS`, whether the seat could pay for it."""
    near: int
    """How many cards lack only one section."""


@lru_cache(maxsize=4096)
def share_out(cards: tuple[str, ...], sections: Sections) -> Shares:
    left: ByColour = (sections.green, sections.yellow, sections.pink)
    payable = tuple(not any(_less(price, left)) for price in MEALS.values())
    lacking, waiting = [], list(cards)
    while waiting:
        card = min(waiting, key=lambda c: (sum(_less(MEALS[c], left)), -CARDS[c].points))
        waiting.remove(card)
        lacking.append((CARDS[card].points, _less(MEALS[card], left)))
        left = _less(left, MEALS[card])
    wanted = tuple(int(any(lacks[colour] for _, lacks in lacking)) for colour in range(3))
    near = sum(sum(lacks) <= 1 for _, lacks in lacking)
    return Shares(tuple(lacking), wanted, tuple(min(n, 3) for n in left), payable, near)


@lru_cache(maxsize=4096)
def _less(some: ByColour, others: ByColour) -> ByColour:
    return tuple([max(one - other, 0) for one, other in zip(some, others, strict=True)])


GROWABLE, IN_LINE = 1, 2
"""The panda's line has a bare plot that the gardener can grow first, or one with food."""


def meals(lacking: tuple[tuple[int, ByColour], ...], food: ByColour, reach: ByColour) -> Named:
    """For the colours that the cards lack: the sections standing, or -1 with no plot to grow them,
    and how the panda can reach one."""
    named: Named = defaultdict(
        float, meal_in_line=IN_LINE in reach, meal_growable=GROWABLE in reach
    )
    standing, queue = _less(food, (0, 0, 0)), 0
    for points, lacks in lacking:
        short, size = max(sum(lacks), 1), (points + 2) / 6
        colours = [colour for colour, count in enumerate(lacks) if count]
        ungrown = sum(_less(lacks, standing))
        named[f"meal_{short}"] += 1
        named[f"meal_{short}_points"] += (points - 4) / 2
        named["meal_queue"] += size * queue / 2
        named["meal_last_ungrown" if short == 1 else "meal_ungrown"] += size * ungrown
        named["meal_unplanted"] += size * sum([food[colour] < 0 for colour in colours])
        named["meal_plenty"] += size * all(standing[c] > lacks[c] for c in colours)
        way = min([reach[colour] for colour in colours], default=IN_LINE) if short == 1 else 0
        if way == IN_LINE and not named["meal_ready"]:
            named["meal_ready"], named["meal_ready_points"] = 1, (points - 4) / 2
        elif way == GROWABLE:
            named["meal_nearly_ready"] = size
        standing, queue = _less(standing, lacks), queue + short
    for index, colour in enumerate(COLOURS):
        total = sum([lacks[index] for _, lacks in lacking])
        named |= {f"lacks_{colour}_1": total > 0, f"lacks_{colour}_2": max(total - 1, 0) / 2}
    return named


def larder(
    spare: ByColour, payable: tuple[bool, ...], unseen: ByColour, deck: int, idle: bool
) -> Named:
    """Sections kept for panda cards still to be drawn. `unseen` counts each card of `MEALS`."""
    named: Named = defaultdict(float, hungry_without_cards=idle)
    for index, colour in enumerate(COLOURS):
        uses = sum([n for price, n in zip(MEALS.values(), unseen, strict=True) if price[index]])
        for count in range(1, spare[index] + 1):
            named[f"spare_{colour}_{count}"] = (deck + 2) / 6 * min(uses, 3) / 3
    # A card that could be paid at once goes back under the deck, unless all could.
    unmet = [copies * (not paid) for copies, paid in zip(unseen, payable, strict=True)]
    free = not any(unmet)
    drawable = unseen if free else unmet
    for card, copies in zip(MEALS, drawable, strict=True):
        share = (CARDS[card].points + 2) / 6 * copies / sum(drawable)
        named["next_meal_points"] += share
        named["next_meal_near"] += share * (sum(_less(MEALS[card], spare)) == 1)
        named["next_meal_free"] += share * free
        named["next_meal_free_again"] += share * (free and deck > 1)
    return named


def bed(colour: Colour, food: int, wet: int, dry: int, tall: int, *improved: bool) -> Named:
    """The plots of one colour."""
    values = (food < 0, *(food >= count for count in _FEW), wet / 3, dry / 2, tall / 2, *improved)
    return {f"{colour}_{kind}": value for kind, value in zip(_BED, values, strict=True)}


def table(deck: int, reach: ByColour, shore: int) -> Named:
    """The size of the panda deck, the panda's reach, and the empty cells beside the pond."""
    named: Named = {f"meals_left_{count}": deck >= count for count in (1, 2, 3, 5, 8)}
    for colour, way in zip(COLOURS, reach, strict=True):
        named |= {f"{colour}_in_line": way == IN_LINE, f"{colour}_growable": way == GROWABLE}
    return named | {
        "any_in_line": IN_LINE in reach,
        "two_in_line": reach.count(IN_LINE) > 1,
        "any_growable": GROWABLE in reach,
        "open_shore": shore / 3,
        "no_shore": not shore,
    }
