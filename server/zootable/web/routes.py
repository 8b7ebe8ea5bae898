"""Every HTTP route. docs/openapi.json is generated from this table."""

from zootable.web import clubs, device, history, info, keys, me, progress, review, seats, tables
from zootable.web.endpoint import Endpoint
from zootable_protocol.bodies import Empty, History, ViewAt
from zootable_protocol.record import Record

MATCH = "/api/matches/{match}"
SEAT = MATCH + "/seats/{seat}"

ENDPOINTS = (
    Endpoint("GET", "/healthz", info.health, token="unused"),
    Endpoint("GET", "/metrics", info.measurements, gives=str, token="unused"),
    Endpoint("GET", "/api/server", info.server, token="unused"),
    Endpoint("GET", "/api/games", info.games, token="unused"),
    Endpoint(
        "GET", "/api/games/{game}/catalogue", info.catalogue, query=("rules",), token="unused"
    ),
    Endpoint("GET", "/api/tables", info.tables, token="unused"),
    Endpoint("POST", "/api/qr", info.qr_code, token="unused"),
    Endpoint("GET", "/api/me/matches", me.matches, query=("after", "put_away")),
    Endpoint("POST", "/api/me/key", me.replace_key),
    Endpoint("PUT", "/api/me/alerts", me.subscribe),
    Endpoint("DELETE", "/api/me/alerts", me.unsubscribe),
    Endpoint("GET", "/api/alerts/key", me.push_key, token="unused"),
    Endpoint("PUT", "/api/device/players", device.keep, gives=Empty, token="unused"),
    Endpoint("POST", "/api/device/restore", device.restore, token="unused"),
    Endpoint(
        "POST",
        "/api/records",
        history.import_record,
        201,
        takes=Record,
        token="unused",
        passphrase=True,
    ),
    Endpoint("POST", "/api/matches", tables.create, 201, token="unused", passphrase=True),
    Endpoint("GET", MATCH, tables.summary, token="optional"),
    Endpoint("PATCH", MATCH, tables.change, query=("seq",)),
    Endpoint("DELETE", MATCH, tables.delete),
    Endpoint("POST", f"{MATCH}/start", tables.start, query=("seq",)),
    Endpoint("POST", f"{MATCH}/pause", tables.pause),
    Endpoint("POST", f"{MATCH}/last-round", tables.last_round),
    Endpoint("POST", f"{MATCH}/end", tables.end),
    Endpoint("POST", f"{MATCH}/rematch", tables.rematch, 201),
    Endpoint("POST", f"{MATCH}/seats", seats.join, 201, query=("seq",), token="optional"),
    Endpoint("PATCH", SEAT, seats.change, query=("seq",)),
    Endpoint("DELETE", SEAT, seats.leave, query=("seq",)),
    Endpoint("POST", f"{SEAT}/hand-over", seats.hand_over, query=("seq",)),
    Endpoint("POST", f"{MATCH}/keys", keys.add),
    Endpoint("PUT", f"{MATCH}/put-away", keys.put_away),
    Endpoint("POST", f"{MATCH}/requests", keys.ask_back, 201, query=("seq",), token="unused"),
    Endpoint("POST", f"{MATCH}/requests/{{id}}", keys.answer),
    Endpoint("DELETE", f"{MATCH}/requests/{{id}}", keys.withdraw),
    Endpoint(
        "GET", f"{MATCH}/view", history.view, query=("at", "seat"), gives=ViewAt, token="optional"
    ),
    Endpoint("GET", f"{MATCH}/events", history.events, query=("after",), token="optional"),
    Endpoint(
        "GET",
        f"{MATCH}/history",
        history.history,
        query=("seat", "advice"),
        gives=History,
        token="optional",
    ),
    Endpoint("GET", f"{MATCH}/record", history.record, gives=Record, token="optional"),
    Endpoint("POST", f"{MATCH}/forks", history.fork, 201, token="optional", passphrase=True),
    *progress.ENDPOINTS,
    *review.ENDPOINTS,
    *clubs.ENDPOINTS,
)
