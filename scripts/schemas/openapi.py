"""docs/openapi.json: the HTTP routes, from the server's own table of them."""

import inspect
import re
from http import HTTPStatus
from typing import Any, get_type_hints

import msgspec

from scripts.schemas.catalogue import Family
from scripts.schemas.json_schema import definitions
from zootable.bundles.registry import GAMES
from zootable.web.endpoint import Endpoint
from zootable.web.routes import ENDPOINTS
from zootable_protocol.bodies import Problem
from zootable_protocol.clubs import Csv
from zootable_protocol.terms import PROTOCOL

HOME = "#/components/schemas/"
NUMBER = {"type": "integer", "minimum": 0}
PARAMETERS: dict[str, tuple[dict[str, Any], str]] = {
    "match": ({"type": "string"}, "The match's code."),
    "club": ({"type": "string"}, "The club's code."),
    "language": ({"enum": ["en", "zh"]}, "The language of the headings."),
    "game": ({"enum": sorted(GAMES)}, "The game's id."),
    "seat": (NUMBER, "A seat, from 0."),
    "id": ({"type": "string"}, "The request's id, from a presence frame."),
    "at": (NUMBER | {"minimum": 1}, "The seq to look at. Without it, the newest."),
    "after": (NUMBER, "Leave out events up to this seq."),
    "rules": (NUMBER | {"minimum": 1}, "A version of the rules. Without it, the newest."),
    "seq": (NUMBER, "The seq at which a seat's number was chosen. If it changed hands since: 409."),
    "Zootable-Passphrase": ({"type": "string"}, "If the server has one. Percent-encoded."),
    "advice": ({"enum": [0, 1]}, "With 1, each step also has the changes to the seats' advice."),
    "put_away": ({"enum": [0, 1]}, "With 1, only the matches that were put away."),
}
TOKEN: list[dict[str, list[str]]] = [{"token": []}, {"token_header": []}]
SECURITY = {"required": TOKEN, "optional": [{}, *TOKEN], "unused": []}
OF_ONE_ROUTE = {
    ("hint", "at"): (NUMBER | {"minimum": 1}, "The seq of the position. It must be given."),
    ("history", "seat"): ({"anyOf": [NUMBER, {"const": "all"}]}, "A seat, from 0, or all."),
    ("matches", "after"): ({"type": "string"}, "The next of the page before."),
}
# Generated clients name their functions after operation ids, so these stay when a handler moves.
FIRST_TOPICS = {"info": "about", "history": "past", "keys": "seats", "last_round": "seats"}


def openapi() -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    used: dict[str, Any] = {"Problem": Problem}
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint)
        kinds = _body(endpoint), _answer(endpoint), endpoint.meanwhile
        used |= {repr(kind): kind for kind in kinds if kind}
    family = Family("http", used)
    schemas = definitions(family, HOME)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Zootable",
            "version": str(PROTOCOL),
            "description": "The HTTP routes. protocol.md says who may call which, and schema.json "
            "has the socket's frames and each game's types. Written by scripts/generate.",
        },
        "paths": paths,
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer"},
                "token_header": {"type": "apiKey", "in": "header", "name": "Zootable-Token"},
            },
            "schemas": {name: schemas[name] for name in family.classes()},
        },
    }


def _body(endpoint: Endpoint) -> Any:
    return endpoint.takes or endpoint.body_type


def _answer(endpoint: Endpoint) -> Any:
    answer = endpoint.gives or get_type_hints(endpoint.handler)["return"]
    return dict if answer is msgspec.Struct else answer


def _operation(endpoint: Endpoint) -> dict[str, Any]:
    handler = endpoint.handler
    module = handler.__module__.rpartition(".")[2]
    topic = FIRST_TOPICS.get(module) or FIRST_TOPICS.get(handler.__name__, module)
    operation_id = f"{topic}_{handler.__name__}"
    problem = {"description": "A refusal.", "content": _content(Problem)}
    success = HTTPStatus(endpoint.status).phrase
    operation: dict[str, Any] = {
        "operationId": operation_id,
        "summary": (inspect.getdoc(handler) or "").partition("\n")[0],
        "parameters": [
            *(_parameter(endpoint, name, "path") for name in re.findall(r"{(\w+)}", endpoint.path)),
            *(_parameter(endpoint, name, "query") for name in endpoint.query),
            *([_parameter(endpoint, "Zootable-Passphrase", "header")] * endpoint.passphrase),
        ],
        "security": SECURITY[endpoint.token],
        "responses": {
            str(endpoint.status): {"description": success, "content": _content(_answer(endpoint))},
            "4XX": problem,
            "503": problem,
        },
    }
    if endpoint.meanwhile:
        waiting = {"description": "Not ready yet.", "content": _content(endpoint.meanwhile)}
        operation["responses"]["202"] = waiting
    if body := _body(endpoint):
        required = any(field.required for field in msgspec.structs.fields(body))
        operation["requestBody"] = {"required": required, "content": _content(body)}
    return operation


def _parameter(endpoint: Endpoint, name: str, place: str) -> dict[str, Any]:
    schema, description = OF_ONE_ROUTE.get((endpoint.handler.__name__, name), PARAMETERS[name])
    return {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": schema,
    }


def _content(kind: Any) -> dict[str, Any]:
    if kind is Csv:
        return {"text/csv": {"schema": {"type": "string"}}}
    (schema,), _ = msgspec.json.schema_components([kind], ref_template=f"{HOME}{{name}}")
    return {"text/plain" if kind is str else "application/json": {"schema": schema}}
