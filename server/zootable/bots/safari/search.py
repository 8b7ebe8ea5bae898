"""The hard bot: the heuristic's best few options, played out in the same guessed worlds."""

from math import exp, sqrt
from random import Random

from zootable.bots.safari.codes import CARD
from zootable.bots.safari.heuristic import car_worth, near_the_end
from zootable.bots.safari.options import Option
from zootable.bots.safari.world import Guess, World, guess

H = dict(turns=4, worlds=60, prior=0.3, margin=1.6)
CANDIDATES = 4


def search(options: list[Option], luck: Random) -> Option:
    backdrop = options[0].table.backdrop
    rivals = [o for o in options[:CANDIDATES] if o.worth > options[0].worth - H["margin"]]
    totals = [0.0] * len(rivals)
    alive = list(range(len(rivals)))
    played = 0
    while len({rivals[at].action for at in alive}) > 1:
        for _ in range(H["worlds"]):
            guessed = guess(backdrop, H["turns"] + 1, luck)
            for at in alive:
                totals[at] += _play_out(rivals[at], guessed)
        played += H["worlds"]
        alive.sort(key=lambda at: -(totals[at] / played + H["prior"] * rivals[at].worth))
        gap = (totals[alive[0]] - totals[alive[1]]) / played + H["prior"] * (
            rivals[alive[0]].worth - rivals[alive[1]].worth
        )
        if len(alive) > 2 or played >= 3 * H["worlds"] or gap > 0.3:
            alive.pop()
    return rivals[alive[0]]


def _play_out(option: Option, guessed: Guess) -> float:
    table = option.table
    seat, players = table.backdrop.seat, len(table.cars)
    world = World(table, guessed)
    world.near_end = near_the_end(table.spare_animals(), table.tokens)
    match option.action:
        case ("roll",):
            world.play_turn(seat, guessed.rolls[0])
        case ("draw",):
            world.table.cars[seat] += world.bag.pop()
        case ("flip", int(slot)):
            world.flip(seat, slot)
        case ("point", int(slot), _):
            world.win(seat, CARD[table.backdrop.memory.face_up[slot]])
        case ("skip",) if option.reason == "no_match":
            pass
        case _:
            if table.arrived:
                world.arrive(seat)
            world.challenge(seat)
    for roll in guessed.rolls[1:]:
        if world.over:
            break
        seat = (seat + 1) % players
        world.play_turn(seat, roll)
    return _outlook(world, table)


def _outlook(world, root) -> float:
    table = world.table
    spare = world.spare_animals()
    if world.over:
        lead = table.lead()
        chance = (lead > 0) + (lead == 0) / 2
    else:
        near = near_the_end(spare, table.tokens)
        worths = [
            b + car_worth(c, f, near)
            for b, c, f in zip(table.banked, table.cars, table.backdrop.friends)
        ]
        lead = worths.pop(table.backdrop.seat) - max(worths)
        chance = 1 / (1 + exp(-lead / _spread(spare, table.tokens)))
    return chance * 4 * _spread(root.spare_animals(), root.tokens)


def _spread(spare, tokens):
    return 0.6 * sqrt(min(2 * max(spare + 1, 0) + 5, 5 * tokens))
