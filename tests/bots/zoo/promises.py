"""Walking through seeded games, to hold what a seat is told against what then happens."""

from copy import copy
from random import Random

from zootable.bundles.registry import bundle_of


def hint(table):
    policy = bundle_of(table.rules).policy
    return policy.choose(policy.hint_level, table.sight(), 0)


def branch(table):
    """A copy to play on, which leaves `table` as it is."""
    other = copy(table)
    other.state, other.events = table.rules.copy(table.state), table.events.copy()
    other.check_pieces = lambda state: None
    return other


def after(table, action):
    return branch(table).play_by_luck(action, Random(0))


def positions(table, seed, strays=0.3):
    """Every position of a game in which the players take the hint, or stray from it at random."""
    luck = Random(seed)
    while table.turn is not None:
        hinted = hint(table)
        yield table, hinted
        stray = luck.random() < strays
        table.play_by_luck(luck.choice(table.legal) if stray else hinted.action, luck)


def known(table, seat):
    """The cards that a seat has seen, by slot, from the true state."""
    slots = table.state.row.slots.items()
    return {slot: one.card for slot, one in slots if one.face_up or seat in one.peeked_by}


def face_up(table):
    return known(table, None)


def unseen(table, seat):
    """What the cards that a seat has not seen might be."""
    row, seen = table.state.row, known(table, seat)
    return [*row.pile, *(row.card(slot) for slot in row.slots if slot not in seen)]


def happened(table, kind):
    return [event for event in table.heard() if event["type"] == kind]
