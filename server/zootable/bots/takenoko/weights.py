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
    card=2.99,
    sure={"plot": 0.42, "gardener": 0.78, "panda": 0.95},
    fade={"plot": 0.31, "gardener": 0.43, "panda": 0.285},
    turns_a_card=0.88,
    work_a_turn=1.58,
    plot={"green": 0.82, "yellow": 1.72, "pink": 2.08},
    out_of_reach=0.63,
    unbegun=2.32,
    channel=1.02,
    further_dry_plot=1.28,
    chip=6.67,
    trim=0.86,
    new_plot=0.89,
    enclosed=1.35,
    further_stalk=0.75,
    queue=0.82,
    ungrown=0.23,
    unplanted=0.71,
    stock_turns=12.4,
    crowding=(0, 0, 0.15, 0.65, 1.3, 1.3),
    first_section=(1.13, 1.13, 1.33),
    second_section=0.18,
    next_meal=0.335,
    spare_channel=0.27,
    spare_chip={"enclosure": 0.28, "fertilizer": 0.28, "watershed": 1.37},
    panda_draw=0,
    early_card=0.55,
    early_plots=0.39,
)
