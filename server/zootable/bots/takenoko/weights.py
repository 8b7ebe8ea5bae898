"""The numbers behind the bots' judgement. Work is counted in actions, and worth in points.

Each set was fitted by stochastic approximation (SPSA) over two-seat games between bots, for the
way it is used: a weight that stands in for foresight at a glance is wrong inside a search.
"""

from dataclasses import dataclass

from zootable.games.takenoko.terms import Colour, Deck, Improvement


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    # A card in hand is worth (points + card) * sure * exp(-fade * work), less when time is short.
    card: float
    """What a claim adds to its points, as a step in the race for the emperor."""
    sure: dict[Deck, float]
    fade: dict[Deck, float]
    turns_a_card: float
    work_a_turn: float

    # The work of a plot card.
    plot: dict[Colour, float]
    out_of_reach: float
    """More for an empty cell where no plot may be laid yet."""
    unbegun: float
    channel: float
    further_dry_plot: float

    # The work of a gardener card, where one visit of the gardener is 1.
    chip: float
    trim: float
    new_plot: float
    enclosed: float
    further_stalk: float

    # The work of a panda card, where one meal is 1.
    queue: float
    """More for each section that a nearer card needs first."""
    ungrown: float
    unplanted: float

    # The worth of what is held for later, which fades over the last `stock_turns`.
    stock_turns: float
    crowding: tuple[float, ...]
    """The cost of a hand of each size."""
    first_section: tuple[float, float, float]
    second_section: float
    next_meal: float
    """The share counted of what the next panda card will promise, given the spare sections."""
    spare_channel: float
    spare_chip: dict[Improvement, float]

    # Added to a draw, for each kind.
    panda_draw: float
    early_card: float
    early_plots: float
    """A draw before another action of the turn may change what that action should be."""


GLANCE = Weights(
    card=2.58,
    sure={"plot": 0.49, "gardener": 0.68, "panda": 0.92},
    fade={"plot": 0.2, "gardener": 0.35, "panda": 0.38},
    turns_a_card=0.89,
    work_a_turn=1.5,
    plot={"green": 1.08, "yellow": 1.43, "pink": 2.38},
    out_of_reach=0.57,
    unbegun=2.92,
    channel=0.94,
    further_dry_plot=1.35,
    chip=3.76,
    trim=0.47,
    new_plot=1.17,
    enclosed=1.28,
    further_stalk=0.77,
    queue=0.64,
    ungrown=0.27,
    unplanted=0.44,
    stock_turns=8.8,
    crowding=(0, 0, 0.13, 0.25, 1.09, 1.49),
    first_section=(1.06, 1.07, 1.41),
    second_section=-0.39,
    next_meal=0,
    spare_channel=0.15,
    spare_chip={"enclosure": 0.24, "fertilizer": 0.34, "watershed": 1.29},
    panda_draw=0.31,
    early_card=-0.38,
    early_plots=0,
)

SEARCH = Weights(
    card=2.83,
    sure={"plot": 0.45, "gardener": 0.74, "panda": 0.94},
    fade={"plot": 0.27, "gardener": 0.4, "panda": 0.32},
    turns_a_card=0.89,
    work_a_turn=1.55,
    plot={"green": 0.92, "yellow": 1.6, "pink": 2.2},
    out_of_reach=0.6,
    unbegun=2.56,
    channel=0.99,
    further_dry_plot=1.31,
    chip=5.5,
    trim=0.7,
    new_plot=1.0,
    enclosed=1.32,
    further_stalk=0.78,
    queue=0.75,
    ungrown=0.24,
    unplanted=0.6,
    stock_turns=11,
    crowding=(0, 0, 0.14, 0.49, 1.32, 0.92),
    first_section=(0.98, 0.98, 1.18),
    second_section=0.03,
    next_meal=0.28,
    spare_channel=0.22,
    spare_chip={"enclosure": 0.27, "fertilizer": 0.3, "watershed": 1.34},
    panda_draw=0,
    early_card=0.4,
    early_plots=0.25,
)
