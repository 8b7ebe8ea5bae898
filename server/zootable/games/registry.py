"""Every version of every game. A version stays here for as long as a log may name it."""

from zootable.games.interface import AnyGame
from zootable.games.safari.game import SAFARI
from zootable.games.takenoko.game import TAKENOKO
from zootable.games.touch.game import TOUCH

VERSIONS: tuple[AnyGame, ...] = (TAKENOKO, SAFARI, TOUCH)

GAMES = {game.id: game for game in sorted(VERSIONS, key=lambda game: game.version)}
"""The newest version of each game, which new matches use."""


def find_rules(game_id: str, version: int) -> AnyGame | None:
    return next((g for g in VERSIONS if (g.id, g.version) == (game_id, version)), None)
