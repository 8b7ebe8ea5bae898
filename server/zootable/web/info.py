"""Routes about the server as a whole."""

from importlib.metadata import version

import segno
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.responses import Response

from zootable.bundles.registry import GAMES, find_bundle
from zootable.live import listing
from zootable.match.state import colours_of
from zootable.node import limits, metrics
from zootable.node.work import Priority
from zootable.web import addresses
from zootable.web.call import Call
from zootable_protocol.bodies import GameInfo, Health, QrCode, QrText, ServerInfo, Summary
from zootable_protocol.refusals import Code, Refusal

_VERSION = version("zootable")


async def health(call: Call) -> Health:
    """Whether the store answers."""
    await call.node.store.ping()
    return Health("ok")


async def measurements(call: Call) -> Response:
    """Prometheus metrics, summed over the workers."""
    return Response(metrics.exposition(), headers={"content-type": CONTENT_TYPE_PLAIN_0_0_4})


async def server(call: Call) -> ServerInfo:
    """The version, and the base and reach of invitations."""
    host = addresses.host_of(call.config, call.peer, call.request.headers)
    reach, url = addresses.invitation(call.config, host)
    return ServerInfo(_VERSION, call.node.build, reach, call.config.passphrase is not None, url)


async def games(call: Call) -> list[GameInfo]:
    """Each game's seats, options, helpers and colours."""
    return game_infos()


def game_infos() -> list[GameInfo]:
    return [
        GameInfo(g.id, g.min_players, g.max_players, dict(g.options), g.helpers, colours_of(g))
        for g in GAMES.values()
    ]


async def catalogue(call: Call) -> Struct:
    """The faces of a game's cards, in the version that `rules` names or else the newest."""
    return find_bundle(call.request.path_params["game"], call.number("rules")).catalogue


async def tables(call: Call) -> list[Summary]:
    """The tables that their hosts have listed."""
    return await listing.listed_tables(call.node.store)


async def qr_code(call: Call, body: QrText) -> QrCode:
    """A text as a QR code. It is posted, since a link to a seat holds a token."""
    call.charge(limits.HEAVY_REQUESTS)
    return QrCode(await call.node.work.run(Priority.REPLAY, call.caller, _qr_rows, body.text))


def _qr_rows(text: str) -> list[str]:
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
    except segno.DataOverflowError:
        raise Refusal(Code.TOO_LARGE, "This text is too long for a QR code.") from None
