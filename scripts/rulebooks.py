"""Copy the rules that players read in the client into `docs/rules/`.

Run `python -m scripts.rulebooks`. Whatever a page has below its marker is kept.
"""

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
SUFFIXES = {"en": ".md", "zh": ".zh-Hant.md"}
MARKER = "<!-- Above: copied from the client's rules by `python -m scripts.rulebooks`. -->\n"


def pages() -> Iterator[tuple[Path, str]]:
    """Each page of rules, and the text that it should have."""
    for language, suffix in SUFFIXES.items():
        for source in sorted(ROOT.glob(f"web-client/games/*/rules.{language}.js")):
            text = source.read_text(encoding="utf-8").split("`")[1].strip()
            text = re.sub(r"\{[\w-]+\}( |\n\n)?", "", text)
            page = ROOT / "docs" / "rules" / f"{source.parent.name}{suffix}"
            old = page.read_text(encoding="utf-8") if page.exists() else ""
            yield page, f"{text}\n\n{MARKER}{old.partition(MARKER)[2]}"


if __name__ == "__main__":
    for page, text in pages():
        page.parent.mkdir(exist_ok=True)
        page.write_text(text, encoding="utf-8")
