"""What a series of simulated matches adds up to."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist, fmean, pstdev

from msgspec import Struct

from zootable.simulation.playing import Outcome, Plan
from zootable_protocol.terms import Options

Z_95 = NormalDist().inv_cdf(0.975)


class Rate(Struct):
    """A share of the games, with its 95% Wilson interval."""

    share: float
    low: float
    high: float


class Spread(Struct):
    mean: float
    deviation: float
    least: int
    most: int


class Standings(Struct):
    """Each list has one item for each bot. A shared win is split."""

    game: str
    bots: tuple[str, ...]
    options: Options
    seed: int
    games: int
    wins: list[float]
    win_rates: list[Rate]
    scores: list[Spread]
    moves: Spread
    turns: Spread
    first_player: Rate
    """How often whoever began won."""


def standings(plan: Plan, outcomes: Sequence[Outcome]) -> Standings:
    seats, games = range(len(plan.bots)), len(outcomes)
    wins = [fsum(_credit(outcome, seat) for outcome in outcomes) for seat in seats]
    return Standings(
        game=plan.game,
        bots=plan.bots,
        options=plan.options,
        seed=plan.seed,
        games=games,
        wins=wins,
        win_rates=[rate(won, games) for won in wins],
        scores=[_spread([outcome.result.scores[seat] for outcome in outcomes]) for seat in seats],
        moves=_spread([outcome.moves for outcome in outcomes]),
        turns=_spread([outcome.turns for outcome in outcomes]),
        first_player=rate(fsum(_credit(outcome, outcome.first) for outcome in outcomes), games),
    )


def rate(wins: float, games: int) -> Rate:
    share, pull = wins / games, Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Rate(share, max(0.0, middle - margin), min(1.0, middle + margin))


def _credit(outcome: Outcome, seat: int) -> float:
    winners = outcome.result.winners
    return 1 / len(winners) if seat in winners else 0


def _spread(values: Sequence[int]) -> Spread:
    return Spread(fmean(values), pstdev(values), min(values), max(values))
