"""The names that programs may rely on: routes, flags, refusal codes and the Python client."""

import dataclasses
import inspect

import click

from zootable import offline
from zootable.cli import COMMANDS, zootable
from zootable.web.routes import ENDPOINTS
from zootable_protocol.client import Client, Connection
from zootable_protocol.refusals import Code


def public_surface():
    return sorted(
        {*_routes(), *_flags(), *_client(), *_offline(), *(f"refusal {code}" for code in Code)}
    )


def _routes():
    return (f"route {e.method} {e.path} {e.status}" for e in ENDPOINTS)


def _flags():
    for name in COMMANDS:
        for parameter in zootable.get_command(click.Context(zootable), name).params:
            for spelling in filter(None, [*parameter.opts, parameter.envvar]):
                yield f"command {name} {spelling}"


def _client():
    attributes = vars(Connection("ws://unused"))
    yield from (f"python Connection.{name}" for name in attributes if not name.startswith("_"))
    yield from _signatures(Client, Connection)


def _offline():
    yield from (f"python Sight.{field.name}" for field in dataclasses.fields(offline.Sight))
    yield from (f"python Match.{name}" for name in dir(offline.Match) if not name.startswith("_"))
    yield from _signatures(offline.Match)


def _signatures(*owners):
    for owner in owners:
        for name, method in inspect.getmembers(owner, inspect.isroutine):
            if name.startswith("_") and (name != "__init__" or owner is offline.Match):
                continue
            for place, parameter in enumerate(inspect.signature(method).parameters.values()):
                where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
                yield f"python {owner.__name__}.{name} {where} {parameter.name}"
