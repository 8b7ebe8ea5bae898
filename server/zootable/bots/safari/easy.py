"""A Safari player who errs as a small child does.

It often takes a die without counting ahead, soon forgets a peek, is drawn to the bag,
and tries a card on a habitat that is only nearly right. It takes every match that is in plain
sight, and does not end a game that it is losing if the other die lets it play on.
"""

from random import Random

from zootable.bots.interface import ANY_MOVE, Choice
from zootable.bots.safari.options import options
from zootable.bots.safari.table import Table
from zootable.bots.zoo.memory import Memory, recall
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.suggestion import sensible_moves
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

RETENTION = 0.5
"""The chance of still knowing a peeked card one turn later."""
COUNTS_AHEAD = 0.5
"""The chance of weighing what it could load at the end of each die."""
TAKES_FROM_BAG = 0.1


def easy(sight: SafariSight, luck: Random) -> Choice:
    memory = recall(sight, RETENTION)
    if sight.public.pending == "drive" and luck.random() < COUNTS_AHEAD:
        best = options(sight, Table.seen(sight, memory), foresight=False)[0]
        return Choice(best.action, best.reason)
    if ("draw",) in sight.legal and luck.random() < TAKES_FROM_BAG:
        return Choice(("draw",), "fill_car")
    moves = sensible_moves(sight, memory.face_up | memory.peeked)
    if moves == [("skip",)]:
        moves += _near_misses(sight, memory)
    return Choice(luck.choice(moves), ANY_MOVE)


def _near_misses(sight: SafariSight, memory: Memory) -> list[Action]:
    """Pointing at a habitat that has a card's animals, and others too."""
    return [
        action
        for action in sight.legal
        if action[0] == "point"
        and set(MISSIONS[memory.face_up[int(action[1])]].animals)
        <= set(sight.public.tiles[int(action[2])].animals)
    ]
