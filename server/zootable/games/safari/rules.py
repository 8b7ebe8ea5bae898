"""Safari behind the common interface, with its views and its catalogue."""

from zootable.games.interface import Rules
from zootable.games.safari.advice import advise
from zootable.games.safari.legal import legal
from zootable.games.safari.scoring import FRIEND_POINTS, score_sheet, standing
from zootable.games.safari.state import (
    CAR_ROOM,
    HABITAT_ROOM,
    SLOTS,
    TOKENS,
    Player,
    Safari,
    set_up,
)
from zootable.games.safari.turn import apply
from zootable.games.safari.views import (
    SafariCatalogue,
    SafariPlayer,
    SafariPrivate,
    SafariPublic,
    SafariTile,
)
from zootable.games.zoo.animals import ANIMALS, EACH_SPECIES
from zootable.games.zoo.missions import HABITATS, MISSIONS
from zootable.games.zoo.views import ROW_HELPERS
from zootable_protocol.bodies import OptionInfo


def public(state: Safari) -> SafariPublic:
    return SafariPublic(
        tiles=dict(enumerate(map(SafariTile, state.ring, state.herds))),
        row=state.row.public(),
        pile=len(state.row.pile),
        bag=len(state.bag),
        tokens=state.tokens,
        players=dict(enumerate(map(_player, state.players))),
        pending=state.pending,
        dice=state.dice,
        driver=state.seat if state.dice else None,
        flipped=state.flipped,
        ending=state.ending,
    )


def _player(player: Player) -> SafariPlayer:
    return SafariPlayer(
        car=player.car,
        friend=player.friend,
        missions=player.missions,
        tokens=player.tokens,
        score=score_sheet(player).total,
        tile=player.tile if player.parked else None,
    )


def private(state: Safari, seat: int) -> SafariPrivate:
    return SafariPrivate(peek=state.row.private(seat))


CATALOGUE = SafariCatalogue(
    animals=ANIMALS,
    each_species=EACH_SPECIES,
    habitats=HABITATS,
    missions=MISSIONS,
    slots=SLOTS,
    tokens=TOKENS,
    car_room=CAR_ROOM,
    habitat_room=HABITAT_ROOM,
    friend_points=FRIEND_POINTS,
)

SAFARI = Rules(
    id="safari",
    version=1,
    min_players=2,
    max_players=4,
    options={"swap": OptionInfo(default=False, choices=(False, True))},
    helpers=ROW_HELPERS,
    setup=set_up,
    turn=Safari.turn,
    legal=legal,
    apply=apply,
    copy=Safari.copy,
    standing=standing,
    stop=Safari.stop,
    redeal=Safari.redeal,
    public=public,
    private=private,
    advise=advise,
)
