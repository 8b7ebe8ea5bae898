"""How fast `zootable.offline` is: .venv/bin/python -m scripts.offline_speed"""

from collections.abc import Callable
from random import Random
from time import process_time

from zootable.bundles.registry import GAMES
from zootable.offline import Match

GAMES_PLAYED = 20


def random_play(game: str, each_move: Callable[[Match, int], object]) -> float:
    """Moves a second of CPU, in whole games of random moves."""
    luck, moves, start = Random(0), 0, process_time()
    for seed in range(GAMES_PLAYED):
        match = Match.start(game, GAMES[game].min_players, seed=seed)
        while (seat := match.turn) is not None:
            each_move(match, seat)
            match.play(luck.choice(match.legal))
            moves += 1
    return moves / (process_time() - start)


def main() -> None:
    luck = Random(0)
    extras: dict[str, Callable[[Match, int], object]] = {
        "alone": lambda match, seat: None,
        "with a copy": lambda match, seat: match.copy(),
        "with a sight": lambda match, seat: match.sight(seat),
        "with a sight and a deal": lambda match, seat: Match.deal(match.sight(seat), luck),
    }
    for game in GAMES:
        rates = (f"{random_play(game, extra):,.0f} {name}" for name, extra in extras.items())
        print(f"{game}, moves a second: {', '.join(rates)}")


if __name__ == "__main__":
    main()
