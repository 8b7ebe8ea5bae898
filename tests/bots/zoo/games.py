"""Seeded games between bots."""

from random import Random

from zootable.bots.interface import ANY_MOVE, ONLY_MOVE
from zootable.bundles.registry import bundle_of, find_bundle
from zootable.games.effects import AddressedEvent
from zootable_protocol.events import Forked


def play_out(table, levels, seed=0, forks=0):
    """To the end, checking that every choice is legal and has a declared reason.

    `forks` is the chance, before each move, of going on in a fork: new secrets, and no past.
    """
    game, luck = table.rules.id, Random(seed)
    while table.turn is not None:
        if forks and luck.random() < forks:
            table.rules.redeal(table.state, None, luck.randrange)
            table.events = [AddressedEvent(Forked())]
        action, reason = find_bundle(game).policy.choose(
            levels[table.turn], table.sight(), luck.getrandbits(32)
        )
        assert reason in (*find_bundle(game).policy.reasons, ONLY_MOVE, ANY_MOVE)
        table.play_by_luck(action, luck)
    return table.standing


def wins(dealt, levels, games):
    """Of the first level, with the first player rotated."""
    tables = [dealt(len(levels), seed, first=seed % len(levels)) for seed in range(games)]
    return sum(play_out(table, levels, seed).winners == (0,) for seed, table in enumerate(tables))


def choice(table, level, seed=0):
    return bundle_of(table.rules).policy.choose(level, table.sight(), seed)
