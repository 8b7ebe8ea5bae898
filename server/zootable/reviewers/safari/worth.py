"""What a line of Safari is worth to a seat that knows only its own peeks."""

from functools import cache
from random import Random
from statistics import fmean

from msgspec.structs import replace

from zootable.bots.safari.codes import EMPTY, START
from zootable.bots.safari.judgement import NETWORK, Turn, judge
from zootable.bots.safari.position import Position
from zootable.bots.safari.table import Table
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.ring import ahead
from zootable.reviewers.interface import Line, Weigh
from zootable.reviewers.zoo.explanation import memory_of, shows_new_card
from zootable_protocol.terms import Action

REFILLS = 12
"""How many ways of refilling the habitats are tried."""


def position_in(sight: SafariSight) -> Position:
    position = Position.of(Table.seen(sight, memory_of(sight)), sight.seat)
    return replace(position, over=sight.public.pending is None)


def reveals(sight: SafariSight, action: Action) -> bool:
    if action[0] != "drive":
        return action[0] in ("roll", "draw") or shows_new_card(sight, action)
    here = position_in(sight)
    if here.places[ahead(here.tiles[sight.seat], int(action[1]))] != START:
        return False
    return here.empty_habitats() > 0 and not _at_start(here, int(action[1])).over


def weigher(sight: SafariSight) -> Weigh:
    seat = sight.seat

    @cache
    def turn() -> Turn:
        return Turn(NETWORK, replace(position_in(sight), seat=(seat - 1) % sight.setup.players))

    def weigh(line: Line[SafariSight]) -> float:
        position = position_in(line.end)
        match line.moves[-1] if line.is_open else None:
            case ("roll",):
                return turn().rolling[seat]
            case ("draw",):
                return (turn().drawing or turn().rolling)[seat]
            case ("drive", int(pips)):
                there, luck = _at_start(position, pips), Random(0)
                return fmean(_best_challenge(_refilled(there, luck)) for _ in range(REFILLS))
            case ("peek", _):
                return fmean(_best_challenge(_peeked(position, c)) for c in sorted(position.unseen))
            case ("flip", _):
                return _blind_flip(position)
        return _chance(position)

    return weigh


def _chance(position: Position) -> float:
    return judge(NETWORK, position)[position.seat]


def _blind_flip(position: Position) -> float:
    return fmean(_chance(position.flipped(card)) for card in sorted(position.unseen))


def _best_challenge(position: Position) -> float:
    """With no card face up, one must be turned up."""
    known = sorted(position.known[position.seat])
    chances = [_chance(position.won(card)) for card in known if card in position.places]
    if position.face_up:
        chances.append(_chance(position))
    else:
        chances += [_chance(position.flipped(card)) for card in known]
    if position.unknown:
        chances.append(_blind_flip(position))
    return max(chances, default=_chance(position))


def _at_start(position: Position, pips: int) -> Position:
    (there,) = position.drives(position.seat, pips)
    return replace(there, attempt=False, stop=None)


def _refilled(position: Position, luck: Random) -> Position:
    bag = luck.sample(position.bag, len(position.bag))
    places = [place + bag.pop() if place in EMPTY else place for place in position.places]
    return replace(position, places=places, bag=sorted(bag))


def _peeked(position: Position, card: int) -> Position:
    known = position.known.copy()
    known[position.seat] |= {card}
    unseen = position.unseen - {card}
    return replace(position, known=known, unknown=position.unknown - 1, unseen=unseen)
