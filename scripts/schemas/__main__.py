import json
from pathlib import Path
from typing import Any

import click

from scripts import rulebooks
from scripts.schemas.catalogue import game_families, protocol_family
from scripts.schemas.json_schema import json_schema
from scripts.schemas.openapi import openapi
from scripts.schemas.typescript import Declarations

ROOT = Path(__file__).parents[2]


def generated_files() -> dict[str, str]:
    protocol, games = protocol_family(), game_families()
    return {
        "docs/schema.json": _json(json_schema(protocol, games)),
        "docs/openapi.json": _json(openapi()),
        **{f"web-client/types/{f.name}.d.ts": Declarations(f).text() for f in (protocol, *games)},
        **{page.relative_to(ROOT).as_posix(): text for page, text in rulebooks.pages()},
    }


def _json(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
def generate(check: bool) -> None:
    """Write the schemas, the client's types and the pages of rules from their sources."""
    stale = {
        name: text
        for name, text in generated_files().items()
        if not (ROOT / name).exists() or (ROOT / name).read_text("utf-8") != text
    }
    if check and stale:
        raise click.ClickException(f"Out of date: {', '.join(stale)}. Run scripts/generate.")
    for name, text in stale.items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_text(text, "utf-8", newline="\n")
        click.echo(f"Wrote {name}")


if __name__ == "__main__":
    generate(prog_name="scripts/generate")
