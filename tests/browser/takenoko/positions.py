"""Takenoko tables, and ways to steer one to the position that a test needs."""

import random
from contextlib import asynccontextmanager
from functools import cache

from msgspec import convert, json

from tests.rig.matches import Playout
from tests.rig.tables import call, playing
from zootable.bots.takenoko.policy import POLICY
from zootable.bundles.registry import bundle_of
from zootable.games.interface import Setup, Sight
from zootable.games.takenoko.rules import TAKENOKO
from zootable_protocol.bodies import Seated


def moves(player, name):
    return [tuple(action) for action in player.legal if action[0] == name]


def garden(player):
    return player.public["game"]


def sound_move(player):
    """What the `normal` bot would play in this seat."""
    table = player.public
    sight = Sight(
        Setup(len(table["seats"]), table["first"], table["options"]),
        player.seat,
        convert(table["game"], bundle_of(TAKENOKO).wire.public, str_keys=True),
        convert(player.private["game"], bundle_of(TAKENOKO).wire.private),
        [tuple(action) for action in player.legal],
        [],
    )
    return POLICY.normal(sight, random.Random(player.seq)).action


def hoarding_move(player):
    """Widen the garden and collect chips and channels, but lay neither."""
    if ("weather", "clouds") in moves(player, "weather"):
        return ("weather", "clouds")
    bare = [move for move in moves(player, "place_plot") if len(move) == 4]
    for name in ("take_chip", "claim", "draw_plots", "end_turn", "take_channel"):
        if found := moves(player, name):
            return found[0]
    return random.Random(player.seq).choice(bare or player.legal)


@asynccontextmanager
async def position(client, wanted, steer=hoarding_move):
    """A table whose player on turn satisfies `wanted`. The deal is random, so it may take a few."""
    for _ in range(30):
        async with playing(client) as table:
            while not table.players[0].finished:
                if wanted(table.on_turn):
                    yield table
                    return
                await table.act(steer(table.on_turn))
    raise AssertionError("Thirty matches never reached the position")


async def take_the_turn(visit, table, **how):
    """A browser in the seat that is to move."""
    user = await visit(**how)
    await user.sit(table.seats[table.on_turn.seat])
    await user.reach(table.on_turn.seq)
    return user


@cache
def crowded_match():
    """The same match on every run: its players lay every plot, and only then their channels."""
    playout = Playout(TAKENOKO, seed=0)
    while (match := playout.match).turn is not None and len(match.game.garden.channels) < 18:
        late = len(match.game.garden.plots) >= 26
        wishes = ["take_chip", "draw_plots", "take_channel"]
        if late:
            wishes[:0] = ["lay_channel"] * (match.seq % 3 == 0)
        legal = [
            move for move in match.legal if late or move[0] not in ("lay_channel", "place_chip")
        ]
        wish = next((name for name in wishes if any(move[0] == name for move in legal)), None)
        playout.act(playout.luck.choice([move for move in legal if wish in (None, move[0])]))
    return playout.finish(last_round_after=playout.match.seq)


def with_most(name):
    """The moment of the crowded match, with 22 plots or more, that has most moves of a kind."""
    late = [m for m in crowded_match().matches[2:] if len(m.game.garden.plots) >= 22]
    return max(late, key=lambda match: sum(move[0] == name for move in match.legal))


async def play_on(client, match):
    """A fork of the crowded match at one moment. Returns the seat that is to move."""
    code = await client.import_record(json.encode(crowded_match().record))
    fork = {"at": match.seq, "name": "Mei", "seat": match.turn}
    host = await call(client, Seated(code, 0), "POST", "/forks", fork, Seated)
    await client.add_bot(host, "normal")
    await client.start(host)
    return host
