"""The merge patch between two views, taken from the views themselves.

It equals `patch.diff` of their JSON. A move leaves most parts of a view the very same objects, so
passing over those by identity, unconverted, saves a third of the cost of an update.
"""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, fields

from zootable.match.views import as_json
from zootable_protocol.patch import diff

_Patch = dict[Any, Any]


def changes(old: Struct, new: Struct) -> _Patch:
    """A patch to encode as JSON. It may hold views' own parts, and numbers as keys."""
    patch: _Patch = {}
    parts = zip(_layout(type(new)), astuple(old), astuple(new), strict=True)
    for (name, absent), before, after in parts:
        if before is after or before == after:
            continue
        if after == absent:
            patch[name] = None
        elif before == absent:
            patch[name] = after
        # Two values can differ and still be the same JSON: an empty map and an empty view.
        elif (change := _change(before, after)) != {} or not isinstance(before, Struct | dict):
            patch[name] = change
    return patch


def _change(old: Any, new: Any) -> Any:
    kind = type(new)
    if kind is type(old):
        if kind is dict:
            return _map_changes(old, new)
        return changes(old, new) if isinstance(new, Struct) else new
    if isinstance(old, Struct | dict) and isinstance(new, Struct | dict):
        return diff(as_json(old), as_json(new))
    return new


def _map_changes(old: _Patch, new: _Patch) -> _Patch:
    patch: _Patch = {} if old.keys() <= new.keys() else {k: None for k in old if k not in new}
    for key, after in new.items():
        before = old.get(key)
        if before is not after and before != after:
            patch[key] = _change(before, after)
    return patch


@cache
def _layout(view_type: type[Struct]) -> tuple[tuple[str, object], ...]:
    """Each field's name in JSON, and the value at which it is left out."""
    omits = view_type.__struct_config__.omit_defaults
    layout = []
    for field in fields(view_type):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        layout.append((field.encode_name, default if omits else NODEFAULT))
    return tuple(layout)
