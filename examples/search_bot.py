"""A bot for any of the games that tries each move in a few guessed worlds.

zootable simulate safari --bots search_bot.py,easy --games 20
zootable bot search_bot.py CODE
"""

from random import Random

from zootable.offline import Match, Move, Sight

WORLDS = 4
MOVES_AHEAD = 8


def choose(sight: Sight, luck: Random) -> Move:
    if len(sight.legal) == 1:
        return sight.legal[0]
    moves = luck.sample(sight.legal, len(sight.legal))  # So that ties fall at random.
    worlds = [Match.deal(sight, luck) for _ in range(WORLDS)]
    return max(moves, key=lambda move: sum(try_move(world, move, luck) for world in worlds))


def try_move(world: Match, move: Move, luck: Random) -> float:
    """The mover's lead after this move and the rest of its turn, played greedily."""
    seat = world.turn
    assert seat is not None
    world = after(world, move)
    for _ in range(MOVES_AHEAD):
        if world.turn != seat:
            break
        nexts = [after(world, each) for each in luck.sample(world.legal, min(len(world.legal), 6))]
        world = max(nexts, key=lambda each: lead(each, seat))
    return lead(world, seat)


def after(world: Match, move: Move) -> Match:
    world = world.copy()
    world.play(move)
    return world


def lead(world: Match, seat: int) -> float:
    scores = world.scores
    return scores.pop(seat) - max(scores)
