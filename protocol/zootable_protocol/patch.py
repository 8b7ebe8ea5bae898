"""JSON Merge Patch (RFC 7386) between objects that hold no null."""

from .terms import JsonObject


def diff(old: JsonObject, new: JsonObject) -> JsonObject:
    """The smallest patch that turns `old` into `new`."""
    patch: JsonObject = {}
    added = 0
    for key, value in new.items():
        before = old.get(key)
        if before == value:
            continue
        if before is None:
            added += 1
        elif type(value) is dict and type(before) is dict:
            value = diff(before, value)
        patch[key] = value
    # Counting saves a second pass when no key went, which is nearly always.
    if len(old) + added > len(new):
        patch.update({key: None for key in old if key not in new})
    return patch


def merge(target: JsonObject, patch: JsonObject) -> JsonObject:
    """`target` with `patch` applied. Neither is changed; the result shares their parts."""
    merged = dict(target)
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict):
            before = merged.get(key)
            merged[key] = merge(before if isinstance(before, dict) else {}, value)
        else:
            merged[key] = value
    return merged
