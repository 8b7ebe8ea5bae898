"""The client as its folder holds it now, read again after an edit: there is no build step."""

import hashlib
import os
import re
import threading
from base64 import b64encode
from pathlib import Path

from msgspec.json import encode

from zootable.bundles.registry import BUNDLES
from zootable.web.info import game_infos
from zootable.web.packs import Packs

_PACKED = (".js", ".css", ".svg")
_OTHERS = (".html", ".png", ".webmanifest")
_LOADER = "loader.js"
_LOADER_SLOT = '<script type="module">'

Stamps = dict[str, tuple[int, int]]
"""Each file's time of change and size, by its path in the folder."""


class Build:
    """One state of the client: its page and its packs, named by a hash of all that is sent."""

    def __init__(self, folder: Path, stamps: Stamps) -> None:
        self.stamps = stamps
        sources = {p: (folder / p).read_text("utf-8-sig") for p in stamps if p.endswith(_PACKED)}
        loader = sources.pop(_LOADER)
        self.packs = Packs(sources | _generated())
        others = {p: (folder / p).read_bytes() for p in stamps if p.endswith(_OTHERS)}
        everything = encode([loader, self.packs.sources, others], order="sorted")
        self.id = hashlib.sha256(everything).hexdigest()[:12]
        # In the page itself, the loader costs no round trip, and is always of the page's build.
        page = others["index.html"].decode().replace("{{build}}", self.id)
        self.page = page.replace(_LOADER_SLOT, _LOADER_SLOT + loader)
        manifest = others["manifest.webmanifest"].decode()
        self.manifest = re.sub(r'"src": "[^"]+', rf"\g<0>?build={self.id}", manifest)
        self.loader_hash = f"sha256-{b64encode(hashlib.sha256(loader.encode()).digest()).decode()}"


_builds: dict[Path, Build] = {}
_lock = threading.Lock()


def current_build(folder: Path, expected: str | None = None) -> Build:
    """The folder is not looked at if the build last read is the `expected` one."""
    with _lock:
        build = _builds.get(folder)
        if build and build.id == expected:
            return build
        stamps = _stamps(folder)
        if not build or build.stamps != stamps:
            build = _builds[folder] = Build(folder, stamps)
        return build


def _stamps(folder: Path | str, prefix: str = "") -> Stamps:
    """This runs for every page load, and `pathlib` would take three times as long."""
    stamps: Stamps = {}
    for entry in os.scandir(folder):
        # An editor's own files begin with a dot, and may be dead links.
        if entry.name.startswith((".", "node_modules")) or "_test." in entry.name:
            continue
        if entry.is_dir():
            stamps |= _stamps(entry.path, f"{prefix}{entry.name}/")
        elif entry.name.endswith(_PACKED + _OTHERS):
            stamps[prefix + entry.name] = entry.stat().st_mtime_ns, entry.stat().st_size
    return stamps


def _generated() -> dict[str, str]:
    """What `/api/games` and the catalogues answer, as modules."""
    data = {f"{game}.{rules}": bundle.catalogue for (game, rules), bundle in BUNDLES.items()}
    return {
        f"generated/{name}.js": f"export default {encode(value).decode()};"
        for name, value in {"games": game_infos(), **data}.items()
    }
