from random import Random

from tests.games.safari.positions import dealt, drive, position
from zootable.bots.safari.codes import CARD
from zootable.bots.safari.table import Table
from zootable.bots.safari.world import World, guess
from zootable.bots.zoo.memory import recall
from zootable.games.safari.ring import TILES
from zootable.games.zoo.missions import MISSIONS


def seen(game, seat=None):
    sight = game.sight(seat)
    return Table.seen(sight, recall(sight, retention=1))


def test_guesses_keep_what_the_seat_has_seen_and_vary_the_rest():
    game = drive(position(face_up=[0]), 4).play("peek", 1).play("skip")
    drive(game, 4).play("peek", 2).play("skip")
    guesses = [guess(seen(game), 1, Random(seed)) for seed in range(20)]
    for each in guesses:
        assert each.known[0] == {CARD["food-pig"]: 0, CARD["water-pig-sheep"]: 1}
        assert each.known[1] == {CARD["food-pig"]: 0, each.face_down[2]: 2}
        cards = [CARD["food-pig"], *each.face_down.values(), *each.pile]
        assert sorted(cards) == sorted(map(CARD.get, MISSIONS))
    assert len({each.face_down[2] for each in guesses}) > 5


def test_a_worlds_turn_ends_where_some_turn_by_the_rules_does():
    """With every card face up, and no refill, nothing in a turn is left to chance."""

    def ends(game, seat):
        if game.turn != seat:
            table = seen(game, seat)
            yield table.places, table.tiles, table.cars, table.banked, table.tokens
            return
        state, events = game.state, game.events
        for action in game.legal:
            game.state, game.events = state.copy(), []
            yield from ends(game.play(*action), seat)
        game.state, game.events = state, events

    compared = missions = 0
    game, luck = dealt(seed=3).play("park", 0).play("park", 0), Random(3)
    while game.turn is not None:
        if game.state.pending == "drive" and len(game.state.row.face_up()) == 5:
            seat, before = game.turn, seen(game)
            world = World(before, guess(before, 1, luck))
            world.play_turn(seat, game.state.dice)
            after = world.table
            assert (after.tiles[seat] - before.tiles[seat]) % TILES in game.state.dice
            if len(after.bag) == len(before.bag):
                end = after.places, after.tiles, after.cars, after.banked, after.tokens
                assert end in list(ends(game, seat))
                compared += 1
                missions += after.banked[seat] > before.banked[seat] + 1
        game.play_by_luck(luck.choice([a for a in game.legal if a != ("draw",)]), luck)
    assert compared > 10
    assert missions
