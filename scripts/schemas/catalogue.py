"""Which types are published, under which names, and what their source says about them."""

import ast
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from types import ModuleType
from typing import Any, Literal, NamedTuple, get_args, get_origin

import msgspec.inspect as shapes
from msgspec import Struct

from zootable.bots.interface import ANY_MOVE, ONLY_MOVE
from zootable.bundles.bundle import Bundle
from zootable.bundles.registry import GAMES, find_bundle
from zootable_protocol import (
    bodies,
    clubs,
    events,
    frames,
    progress,
    record,
    refusals,
    review,
    terms,
    views,
)

Named = shapes.StructType | shapes.NamedTupleType | shapes.EnumType


class Family(NamedTuple):
    """The types of the protocol, or of one game."""

    name: str
    roots: dict[str, Any]
    """By published name. Whatever they refer to is published under its own name."""

    def classes(self) -> dict[str, Named]:
        found: dict[str, Named] = {}
        for shape in _named_shapes(shapes.multi_type_info(self.roots.values()), set()):
            twin = found.setdefault(shape.cls.__name__, shape)
            if twin.cls is not shape.cls:
                raise SystemExit(f"Rename one of {twin.cls} and {shape.cls}: they share a name.")
        return dict(sorted(found.items()))

    def word_lists(self) -> dict[str, tuple[Any, ...]]:
        """The `Literal` aliases in the modules of the family's classes."""
        modules = sorted({shape.cls.__module__ for shape in self.classes().values()})
        return {
            name: get_args(value)
            for module in modules
            for name, value in vars(sys.modules[module]).items()
            if get_origin(value) is Literal
        }


def protocol_family() -> Family:
    roots = {
        "Action": terms.Action,
        "Options": terms.Options,
        "ClientFrame": frames.ClientFrame,
        "ServerFrame": frames.ServerFrame,
        "ClubFrame": clubs.ClubFrame,
        "TableEvent": _union(events.TABLE_EVENTS),
        "Entry": record.Entry,
        "Record": record.Record,
        "Code": refusals.Code,
    }
    for module in (views, bodies, clubs, review, progress):
        roots |= _structs_in(module)
    return Family("protocol", roots)


def game_families() -> list[Family]:
    return [_game_family(find_bundle(name)) for name in sorted(GAMES)]


def _game_family(bundle: Bundle) -> Family:
    roots = {
        "GamePublic": bundle.wire.public,
        "GamePrivate": bundle.wire.private,
        "GameEvent": _union(bundle.wire.events),
        "GameAdvice": bundle.wire.advice,
        "GameCatalogue": type(bundle.catalogue),
        "HintReason": Literal[(*bundle.policy.reasons, ONLY_MOVE, ANY_MOVE)],
        "ReviewReason": Literal[(*bundle.reviewer.reasons,)],
    }
    return Family(bundle.rules.id, roots)


def _union(members: Iterable[Any]) -> Any:
    return reduce(or_, members)


def _structs_in(module: ModuleType) -> dict[str, Any]:
    return {
        name: cls
        for name, cls in inspect.getmembers(module, inspect.isclass)
        if cls.__module__ == module.__name__ and issubclass(cls, Struct) and cls.__struct_fields__
    }


def _named_shapes(pending: Iterable[Any], seen: set[type]) -> Iterator[Named]:
    for shape in pending:
        if isinstance(shape, Named):
            if shape.cls in seen:
                continue
            seen.add(shape.cls)
            yield shape
        if isinstance(shape, Struct):
            yield from _named_shapes((getattr(shape, f) for f in shape.__struct_fields__), seen)
        elif isinstance(shape, tuple):
            yield from _named_shapes(shape, seen)


def class_note(cls: type) -> str | None:
    return _one_line(ast.get_docstring(_definition(cls)))


def field_notes(cls: type) -> dict[str, str | None]:
    """The string under each field, which Python itself does not keep."""
    notes = {}
    for ancestor in reversed(cls.__mro__):
        if ancestor.__module__.startswith("zootable"):
            for pair in pairwise(_definition(ancestor).body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                        notes[name] = _one_line(note)
    return notes


def _one_line(note: str | None) -> str | None:
    return note and " ".join(note.split())


def _definition(cls: type) -> ast.ClassDef:
    return _definitions(cls.__module__)[cls.__name__]


@cache
def _definitions(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
