"""Seeded games between bots."""

from random import Random

from zootable.bots.registry import ANY_MOVE, ONLY_MOVE, POLICIES, choose


def play_out(table, levels, seed=0):
    """To the end, checking that every choice is legal and has a declared reason."""
    game, luck = table.rules.id, Random(seed)
    while table.turn is not None:
        action, reason = choose(game, levels[table.turn], table.sight(), luck.getrandbits(32))
        assert reason in (*POLICIES[game].reasons, ONLY_MOVE, ANY_MOVE)
        table.play_by_luck(action, luck)
    return table.standing


def wins(dealt, levels, games):
    """Of the first level, with the first player rotated."""
    tables = [dealt(len(levels), seed, first=seed % len(levels)) for seed in range(games)]
    return sum(play_out(table, levels, seed).winners == (0,) for seed, table in enumerate(tables))


def choice(table, level, seed=0):
    return choose(table.rules.id, level, table.sight(), seed)
