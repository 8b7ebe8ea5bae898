"""The heuristic's best few options, each played out in the same guessed worlds."""

from math import exp, sqrt
from random import Random

from zootable.bots.safari.codes import CARD
from zootable.bots.safari.heuristic import NEXT_ROLL, car_worth, near_the_end, next_roll
from zootable.bots.safari.options import Option
from zootable.bots.safari.world import Guess, World, guess

CANDIDATES = 4
MARGIN = 1.6
"""An option that the heuristic puts this many points behind its best is not searched."""
WORLDS = 100
"""In a round. Each round drops the worst option, until two are left."""
ROUNDS = 4
CLEAR_GAP = 0.3
"""The last two play on until this many points part them, or the rounds run out."""
TURNS = 5
PRIOR = 0.4
"""The weight of the heuristic's own opinion, which steadies the noise of so few worlds."""
LATER_FRIEND = 0.55
"""The share of a friend's points that counts when a play-out stops short of the end."""


def search(options: list[Option], *, challenging: bool, luck: Random) -> Option:
    """It plays at most `ROUNDS * WORLDS * CANDIDATES * (TURNS + 1)` turns."""
    floor = options[0].worth - MARGIN
    alive = [at for at, option in enumerate(options[:CANDIDATES]) if option.worth > floor]
    table = options[0].table
    # The slope of the chance of winning in an even game, which turns chances back into points.
    points_a_win = 4 * _spread(table.spare_animals(), table.tokens)
    wins = dict.fromkeys(alive, 0.0)
    for round_ in range(1, ROUNDS + 1):
        if len({options[at].action for at in alive}) == 1:
            break
        for _ in range(WORLDS):
            guessed = guess(table, TURNS + 1, luck)
            for at in alive:
                wins[at] += _play_out(options[at], challenging, guessed)
        worths = {
            at: points_a_win * wins[at] / (round_ * WORLDS) + PRIOR * options[at].worth
            for at in alive
        }
        alive.sort(key=worths.__getitem__, reverse=True)
        if len(alive) > 2 or worths[alive[0]] - worths[alive[1]] > CLEAR_GAP:
            alive.pop()
    return options[alive[0]]


def _play_out(option: Option, challenging: bool, guessed: Guess) -> float:
    """The searching seat's chance of winning, a few turns after this option."""
    world = World(option.table, guessed)
    backdrop = option.table.backdrop
    seat, seats = backdrop.seat, len(backdrop.friends)
    match option.action:
        case ("roll",):
            world.play_turn(seat, guessed.rolls[0])
        case ("draw",):
            world.table.cars[seat] += world.table.bag.pop()
        case ("flip", int(slot)):
            world.flip(seat, slot)
        case ("point", int(slot), _):
            world.win(seat, CARD[backdrop.memory.face_up[slot]])
        case _ if not challenging:
            world.finish_turn(seat)
    for roll in guessed.rolls[1:]:
        if world.over:
            break
        seat = (seat + 1) % seats
        world.play_turn(seat, roll)
    if world.over:
        lead = world.table.lead(backdrop.seat)
        return (lead > 0) + (lead == 0) / 2
    return _chance_of_winning(world, to_move=(seat + 1) % seats)


def _chance_of_winning(world: World, to_move: int) -> float:
    table = world.table
    spare = table.spare_animals()
    ending = near_the_end(spare, table.tokens)
    worths = [
        table.banked[seat]
        + car_worth(table.cars[seat], friend, ending, LATER_FRIEND)
        + next_roll(table, seat, world.known[seat]) * (1 if seat == to_move else NEXT_ROLL)
        for seat, friend in enumerate(table.backdrop.friends)
    ]
    lead = worths.pop(table.backdrop.seat) - max(worths)
    return 1 / (1 + exp(-lead / _spread(spare, table.tokens)))


def _spread(spare_animals: int, tokens: int) -> float:
    """How far a lead may yet drift: it grows as the root of the turns that seem to be left."""
    turns_left = min(5 + 2 * max(spare_animals + 1, 0), 5 * tokens)
    return 0.6 * sqrt(turns_left)
