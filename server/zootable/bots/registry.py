"""Each game's policy, and the one way to ask a bot for a move."""

from random import Random
from typing import Any

from zootable.bots.interface import Choice, Policy
from zootable.bots.safari.policy import POLICY as SAFARI
from zootable.bots.takenoko import policy as takenoko
from zootable.bots.touch.policy import POLICY as TOUCH
from zootable.games.interface import Sight
from zootable_protocol.terms import Level

POLICIES: dict[str, Policy] = {"takenoko": takenoko.POLICY, "safari": SAFARI, "touch": TOUCH}

ONLY_MOVE = "only_move"
ANY_MOVE = "any_move"


def choose(game_id: str, level: Level, sight: Sight[Any, Any], seed: int) -> Choice:
    """A bot's move. `seed` is the bot's own luck, and has nothing to do with the match's."""
    if len(sight.legal) == 1:
        return Choice(sight.legal[0], ONLY_MOVE)
    luck = Random(seed)
    if level == "random":
        return Choice(luck.choice(sight.legal), ANY_MOVE)
    policy = POLICIES[game_id]
    return {"easy": policy.easy, "normal": policy.normal, "hard": policy.hard}[level](sight, luck)
