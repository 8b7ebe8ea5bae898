"""The numbers by which the fitted model knows a seat's prospects.

They come in parts, each a function of a few small values, so that what a part is worth can be
remembered. A search then pays only for finding those values.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import exp
from typing import Any, NamedTuple

from zootable.games.takenoko.components import CARDS, PandaCard
from zootable.games.takenoko.terms import COLOURS, IMPROVEMENTS, Chips, Sections

from .effort import HOPELESS

Named = dict[str, float]
Part = tuple[Callable[..., Named], tuple[Any, ...]]
"""One of the functions below, and its arguments."""
ByColour = tuple[int, ...]

STAGES = (0, 1, 2, 4, 6, 9)
"""How many cards the leader lacks for the emperor."""

MEALS = {
    card.id: tuple(card.sections[colour] for colour in COLOURS)
    for card in CARDS.values()
    if isinstance(card, PandaCard)
}
"""What each panda card costs."""

_HORIZONS = {"near": 1.0, "midway": 2.5, "far": 6.0}
_FEW = (1, 2, 3)
_CURVES = [f"{horizon}{by}" for horizon in _HORIZONS for by in ("", "_points")]

NAMES = (
    "lead",
    "cards_ahead",
    "turn",
    *(f"hand_{size}" for size in range(1, 6)),
    *(f"channel_{count}" for count in _FEW),
    *IMPROVEMENTS,
    "can_finish",
    "can_finish_lead",
    "second_near_card",
    *(f"plot_{curve}" for curve in _CURVES),
    *(f"plot_{kind}" for kind in ("dead", "laid", "one_gap", "channels", "pink")),
    *(f"gardener_{curve}" for curve in _CURVES),
    *(f"gardener_{kind}" for kind in ("dead", "group", "chip", "water", "unlaid", "enclosed")),
    *(f"gardener_{kind}" for kind in ("ready", "ready_points", "exposed", "in_line", "pink")),
    *(f"meal_{short}{by}" for short in _FEW for by in ("", "_points")),
    *(f"meal_{kind}" for kind in ("queue", "ungrown", "unplanted", "last_ungrown")),
    *(f"meal_{kind}" for kind in ("in_line", "ready", "ready_points", "plenty")),
    *(f"spare_{colour}_{count}" for colour in COLOURS for count in _FEW),
    *(f"next_meal_{kind}" for kind in ("points", "near", "free", "free_again")),
    "hungry_without_cards",
    *(f"meals_left_{count}" for count in _FEW),
    *(f"{colour}_in_line" for colour in COLOURS),
)


def reserve(hand: int, channels: int, chips: Chips) -> Named:
    return {
        "turn": 1,
        **{f"hand_{size}": 1 for size in range(1, hand + 1)},
        **{f"channel_{count}": channels >= count for count in _FEW},
        **{kind: chips[kind] ** 0.5 for kind in IMPROVEMENTS},
    }


def race(can_finish: bool, lead: int, two_near: bool) -> Named:
    """`can_finish`: as many cards as the emperor takes are each one action from done."""
    return {"can_finish": can_finish, "can_finish_lead": lead / 4, "second_near_card": two_near}


def _curves(deck: str, points: int, work: float) -> Named:
    named: Named = {f"{deck}_dead": min(work / HOPELESS * 2, 1) ** 2}
    for name, horizon in _HORIZONS.items():
        named[f"{deck}_{name}"] = nearness = exp((1 - work) / horizon)
        named[f"{deck}_{name}_points"] = nearness * (points - 4) / 2
    if work < 1:  # Only a piece from the reserve is left to lay, and the card is all but won.
        named[f"{deck}_near"] = 1
        named[f"{deck}_near_points"] = (points - 4) / 2
    return named


def _promise(points: int, work: float) -> float:
    """Scales a card's circumstances, which matter less the further it is from done."""
    return (points + 2) / 6 * exp((1 - work) / 3)


def plot_card(card: str, work: float, gaps: int, channels: int) -> Named:
    points = CARDS[card].points
    promise = _promise(points, work)
    return _curves("plot", points, work) | {
        "plot_laid": promise * (gaps == 0),
        "plot_one_gap": promise * (gaps == 1),
        "plot_channels": promise * channels,
        "plot_pink": promise * ("pink" in card),
    }


def gardener_card(card: str, work: float, *circumstances: bool) -> Named:
    points = CARDS[card].points
    promise = _promise(points, work)
    chip, water, unlaid, exposed, in_line, ready = circumstances
    return _curves("gardener", points, work) | {
        "gardener_group": promise * card.endswith("group"),
        "gardener_enclosed": promise * card.endswith("enclosure"),
        "gardener_pink": promise * ("pink" in card),
        "gardener_chip": promise * chip,
        "gardener_water": promise * water,
        "gardener_unlaid": promise * unlaid,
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


def meals(lacking: tuple[tuple[int, ByColour], ...], food: ByColour, in_line: ByColour) -> Named:
    """For the colours that the cards lack: the sections standing, or -1 with no plot to grow them,
    and whether the panda can reach one."""
    named: Named = defaultdict(float, meal_in_line=any(in_line))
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
        if short == 1 and not named["meal_ready"] and all(in_line[c] for c in colours):
            named["meal_ready"], named["meal_ready_points"] = 1, (points - 4) / 2
        standing, queue = _less(standing, lacks), queue + short
    return named


def larder(
    spare: ByColour, payable: tuple[bool, ...], unseen: ByColour, deck: int, idle: bool
) -> Named:
    """Sections kept for panda cards still to be drawn. `unseen` counts each card of `MEALS`."""
    named: Named = defaultdict(float, hungry_without_cards=idle)
    for colour, sections in zip(COLOURS, spare, strict=True):
        for count in range(1, sections + 1):
            named[f"spare_{colour}_{count}"] = (deck + 2) / 6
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


def table(deck: int, in_line: ByColour) -> Named:
    """What a waiting seat leaves to the next player, whoever that is."""
    return {
        **{f"meals_left_{count}": deck >= count for count in _FEW},
        **{
            f"{colour}_in_line": bool(deck and has)
            for colour, has in zip(COLOURS, in_line, strict=True)
        },
    }
