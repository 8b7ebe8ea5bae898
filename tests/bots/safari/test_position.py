from random import Random

from tests.games.safari.positions import dealt, drive, position
from zootable.bots.safari.codes import CARD
from zootable.bots.safari.position import Position
from zootable.bots.safari.table import Table
from zootable.bots.zoo.memory import recall
from zootable.games.zoo.missions import MISSIONS


def test_a_seat_knows_its_own_peek_and_not_what_a_rival_saw():
    game = drive(position(face_up=[0]), 4).play("peek", 1).play("skip")
    drive(game, 4).play("peek", 2).play("skip")
    seen = Position.of(Table.seen(game.sight(), recall(game.sight(), retention=1)), seat=1)
    assert seen.known == [{CARD["food-pig"], CARD["water-pig-sheep"]}, {CARD["food-pig"]}]
    assert seen.unseen == {CARD[card] for card in MISSIONS} - seen.known[0]
    assert seen.unknown == 3
    assert CARD[game.state.row.card(2)] in Position.before_turn(game.state).known[1]


def board(position):
    return position.places, position.tiles, position.cars, position.banked, position.tokens


def test_every_turn_ends_where_some_turn_by_the_rules_does():
    """With every card face up, and no refill, nothing in a turn is left to chance."""

    def ends(game, seat):
        if game.turn != seat:
            yield board(Position.before_turn(game.state))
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
            seat, before = game.turn, Position.before_turn(game.state)
            turns = [
                t.finished(luck) for pips in game.state.dice for t in before.drives(seat, pips)
            ]
            if all(after.bag == before.bag and not after.over for after in turns):
                by_the_rules = list(ends(game, seat))
                assert all(board(after) in by_the_rules for after in turns)
                compared += len(turns)
                missions += any(after.banked[seat] > before.banked[seat] + 1 for after in turns)
        game.play_by_luck(luck.choice([a for a in game.legal if a != ("draw",)]), luck)
    assert compared > 50
    assert missions
