"""Every version of every game. A version stays here for as long as a log may name it."""

from typing import Any

from zootable.bots.interface import Choice
from zootable.bundles import safari, takenoko, touch
from zootable.bundles.bundle import Bundle
from zootable.games.interface import AnyRules, Sight
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Level

BUNDLES: dict[tuple[str, int], Bundle] = {}
"""By the game's id and its rules version."""

GAMES: dict[str, AnyRules] = {}
"""The newest rules of each game, which new matches use."""


def register(*bundles: Bundle) -> None:
    for bundle in bundles:
        rules = bundle.rules
        BUNDLES[rules.id, rules.version] = bundle
        if rules.version >= GAMES.get(rules.id, rules).version:
            GAMES[rules.id] = rules


def bundle_of(rules: AnyRules) -> Bundle:
    return BUNDLES[rules.id, rules.version]


def find_bundle(game_id: str, version: int | None = None) -> Bundle:
    """The version that a client named, the newest if it named none, or a refusal."""
    if game_id not in GAMES:
        message = f"There is no game {game_id[:40]!r}. There are: {', '.join(GAMES)}."
        raise Refusal(Code.NO_SUCH_GAME, message)
    bundle = BUNDLES.get((game_id, GAMES[game_id].version if version is None else version))
    if bundle is None:
        raise Refusal(Code.NO_SUCH_GAME, f"This server has no rules {version} of {game_id}.")
    return bundle


def choose_move(key: tuple[str, int], level: Level, sight: Sight[Any, Any], seed: int) -> Choice:
    """For a worker process, which is sent a bundle's key and not the bundle."""
    return BUNDLES[key].policy.choose(level, sight, seed)


register(takenoko.VERSION_1, safari.VERSION_1, touch.VERSION_1)
