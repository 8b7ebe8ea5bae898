"""Every HTTP route. docs/openapi.json is generated from this table."""

from zootable.web import history, info, seats, tables
from zootable.web.endpoint import Endpoint
from zootable_protocol.bodies import History
from zootable_protocol.record import Record

MATCH = "/api/matches/{match}"

ENDPOINTS = (
    Endpoint("GET", "/healthz", info.health),
    Endpoint("GET", "/metrics", info.measurements, gives=str),
    Endpoint("GET", "/api/server", info.server),
    Endpoint("GET", "/api/games", info.games),
    Endpoint("GET", "/api/games/{game}/catalogue", info.catalogue, query=("rules",)),
    Endpoint("GET", "/api/tables", info.tables),
    Endpoint("POST", "/api/qr", info.qr_code),
    Endpoint("POST", "/api/records", history.import_record, 201, takes=Record),
    Endpoint("POST", "/api/matches", tables.create, 201),
    Endpoint("GET", MATCH, tables.summary),
    Endpoint("PATCH", MATCH, tables.change),
    Endpoint("DELETE", MATCH, tables.delete),
    Endpoint("POST", f"{MATCH}/start", tables.start),
    Endpoint("POST", f"{MATCH}/rematch", tables.rematch, 201),
    Endpoint("POST", f"{MATCH}/seats", seats.join, 201),
    Endpoint("PATCH", f"{MATCH}/seats/{{seat}}", seats.change),
    Endpoint("DELETE", f"{MATCH}/seats/{{seat}}", seats.leave),
    Endpoint("POST", f"{MATCH}/seats/{{seat}}/hand-over", seats.hand_over),
    Endpoint("POST", f"{MATCH}/last-round", seats.last_round),
    Endpoint("POST", f"{MATCH}/requests", seats.ask_back, 201),
    Endpoint("POST", f"{MATCH}/requests/{{id}}", seats.answer),
    Endpoint("GET", f"{MATCH}/view", history.view, query=("at", "seat")),
    Endpoint("GET", f"{MATCH}/events", history.events, query=("after",)),
    Endpoint("GET", f"{MATCH}/history", history.history, query=("seat",), gives=History),
    Endpoint("GET", f"{MATCH}/record", history.record, gives=Record),
    Endpoint("POST", f"{MATCH}/forks", history.fork, 201),
)
