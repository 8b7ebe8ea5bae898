"""What a move would do, worked out from what a seat can see."""

from collections.abc import Mapping

from zootable.games.interface import Sight
from zootable.games.safari.ring import ahead, empty_habitats
from zootable.games.safari.scoring import friend_points
from zootable.games.safari.views import Destination, LoadPreview, SafariPrivate, SafariPublic
from zootable.games.zoo.animals import as_animal, joined, without
from zootable.games.zoo.missions import MISSIONS, Card
from zootable_protocol.terms import Action


def destination(public: SafariPublic, pips: int) -> Destination:
    tile = ahead(public.players[public.driver or 0].tile or 0, pips)
    if public.tiles[tile].kind != "start":
        return Destination(pips, tile, refills=(), ends_game=False)
    if public.tokens == 1:
        return Destination(pips, tile, refills=(), ends_game=True)
    empty = empty_tiles(public, tile)
    return Destination(pips, tile, tuple(empty[: public.bag]), ends_game=len(empty) > public.bag)


def empty_tiles(public: SafariPublic, start: int = 0) -> list[int]:
    """The habitats with no animal, clockwise from `start`."""
    tiles = public.tiles.values()
    return empty_habitats(tuple(t.kind for t in tiles), [t.animals for t in tiles], start)


def matching_tiles(public: SafariPublic, card: Card) -> list[int]:
    mission = MISSIONS[card]
    return [
        number
        for number, tile in public.tiles.items()
        if tile.kind == mission.habitat and tile.animals == mission.animals
    ]


def load_preview(
    sight: Sight[SafariPublic, SafariPrivate], load: Action, cards: Mapping[int, Card]
) -> LoadPreview:
    me = sight.public.players[sight.seat]
    here = sight.public.tiles[me.tile or 0]
    picking, animal = load[0] == "pick", as_animal(load[1])
    herd = without(here.animals, [animal]) if picking else joined(here.animals, animal)
    car = joined(me.car, animal) if picking else without(me.car, [animal])
    completes = tuple(
        slot
        for slot, card in cards.items()
        if MISSIONS[card].habitat == here.kind and MISSIONS[card].animals == herd
    )
    change = friend_points(car, me.friend) - friend_points(me.car, me.friend)
    return LoadPreview("pick" if picking else "drop", animal, completes, change)
