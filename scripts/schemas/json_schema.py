"""docs/schema.json: one definition for each published type."""

from typing import Any

import msgspec

from scripts.schemas.catalogue import Family, field_notes

DESCRIPTION = (
    "Frames (ClientFrame, ServerFrame), HTTP bodies, views (PublicView, PrivateView), events "
    "(TableEvent) and the Record. A game's own types are named GAME.TYPE: GamePublic and "
    "GamePrivate are the `game` of the two views, GameAdvice that of an advice frame, and "
    "GameEvent and GameCatalogue its events and catalogue. Written by scripts/generate."
)


def json_schema(protocol: Family, games: list[Family]) -> dict[str, Any]:
    published = definitions(protocol, "#/$defs/")
    for game in games:
        published |= definitions(game, "#/$defs/", prefix=f"{game.name}.")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Zootable",
        "description": DESCRIPTION,
        "$defs": published,
    }


def definitions(family: Family, home: str, prefix: str = "") -> dict[str, Any]:
    """The family's schemas by name, referring to each other under `home`."""
    roots, parts = msgspec.json.schema_components(
        family.roots.values(), ref_template=f"{home}{prefix}{{name}}"
    )
    for name, shape in family.classes().items():
        for field, note in field_notes(shape.cls).items():
            if note and field in parts[name].get("properties", ()):
                parts[name]["properties"][field]["description"] = note
    named = dict(zip(family.roots, roots, strict=True)) | parts
    return {prefix + name: named[name] for name in sorted(named)}
