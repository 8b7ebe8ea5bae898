"""web-client/types/*.d.ts: the published types as the client's JSDoc sees them."""

import json
import textwrap
from collections.abc import Iterable
from typing import Any

import msgspec.inspect as shapes
from msgspec import NODEFAULT

from scripts.schemas.catalogue import Family, Named, class_note, field_notes

HEADER = """\
// deno-fmt-ignore-file
// deno-lint-ignore-file
// Written by scripts/generate from the server's types. Change those, and run it again.
"""
WIDTH = 100
SCALARS = {
    shapes.AnyType: "any",
    shapes.NoneType: "null",
    shapes.BoolType: "boolean",
    shapes.IntType: "number",
    shapes.FloatType: "number",
    shapes.StrType: "string",
    shapes.BytesType: "string",
}


class Declarations:
    """One family as a declaration file."""

    def __init__(self, family: Family) -> None:
        self._family = family
        self._classes = family.classes()
        taken = self._classes.keys() | family.roots.keys()
        self._word_lists = {
            name: words for name, words in family.word_lists().items() if name not in taken
        }
        self._aliases = {frozenset(words): name for name, words in self._word_lists.items()}

    def text(self) -> str:
        aliases = {name: _choice(words) for name, words in self._word_lists.items()} | {
            name: self._type(shapes.type_info(root))
            for name, root in self._family.roots.items()
            if name not in self._classes
        }
        blocks = [_alias(name, aliases[name]) for name in sorted(aliases)]
        blocks += [self._declaration(name, shape) for name, shape in self._classes.items()]
        return "\n".join([HEADER, *blocks])

    def _declaration(self, name: str, shape: Named) -> str:
        comment = _comment(class_note(shape.cls), indent="")
        if isinstance(shape, shapes.EnumType):
            return comment + _alias(name, _choice(member.value for member in shape.cls))
        if isinstance(shape, shapes.NamedTupleType) or shape.array_like:
            items = ", ".join(f"{f.name}: {self._type(f.type)}" for f in shape.fields)
            return comment + _alias(name, f"[{items}]")
        notes = field_notes(shape.cls)
        lines = [f"  {shape.tag_field}: {json.dumps(shape.tag)};\n"] if shape.tag_field else []
        for field in shape.fields:
            lines += [_comment(notes.get(field.name), indent="  "), self._field(shape, field)]
        return f"{comment}export interface {name} {{\n{''.join(lines)}}}\n"

    def _field(self, owner: shapes.StructType, field: shapes.Field) -> str:
        """A field that is left out at its default is optional, and never null if that is None."""
        # msgspec reports no default for a field that may be left unset.
        unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
        optional = not field.required and (unset or owner.cls.__struct_config__.omit_defaults)
        written = self._type(field.type)
        if optional and field.default is None:
            written = written.removesuffix(" | null")
        return f"  {field.encode_name}{'?' if optional else ''}: {written};\n"

    def _type(self, shape: shapes.Type) -> str:
        match shape:
            case shapes.Metadata(type=inner):
                return self._type(inner)
            case shapes.StructType() | shapes.NamedTupleType() | shapes.EnumType():
                return shape.cls.__name__
            case shapes.LiteralType(values=words):
                return self._aliases.get(frozenset(words)) or _choice(words)
            case shapes.UnionType(types=members):
                written = dict.fromkeys(self._type(member) for member in members)
                return " | ".join(sorted(written, key=lambda member: member == "null"))
            case shapes.CollectionType(item_type=item):
                element = self._type(item)
                return f"({element})[]" if " | " in element else f"{element}[]"
            case shapes.TupleType(item_types=items):
                return f"[{', '.join(map(self._type, items))}]"
            case shapes.DictType(key_type=shapes.LiteralType() as key, value_type=value):
                return f"{{ [key in {self._type(key)}]?: {self._type(value)} }}"
            case shapes.DictType(value_type=value):
                return f"{{ [key: string]: {self._type(value)} }}"
        return SCALARS[type(shape)]


def _choice(words: Iterable[Any]) -> str:
    return " | ".join(json.dumps(word, ensure_ascii=False) for word in words)


def _alias(name: str, written: str) -> str:
    line = f"export type {name} = {written};"
    return textwrap.fill(line, WIDTH, subsequent_indent="  ", break_on_hyphens=False) + "\n"


def _comment(note: str | None, indent: str) -> str:
    if not note:
        return ""
    lines = textwrap.wrap(note.replace("*/", "*\\/"), WIDTH - len(indent) - len("/**  */"))
    return f"{indent}/** " + f"\n{indent} * ".join(lines) + " */\n"
