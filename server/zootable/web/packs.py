"""The client's modules and style sheets, grouped into packs that each take one request.

A browser fetches six files at a time over HTTP/1.1, so a hundred small ones cost 17 round trips
however early it hears of them. A pack is a JSON object of sources by path. The sources stay ES
modules: only their comments go, and the addresses in them change, for `web-client/loader.js`.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cache
from graphlib import TopologicalSorter

from msgspec.json import encode

MAIN = "main.js"
_WITH_MAIN = ("screens/home.js", "screens/match.js", "generated/games.js")
"""Nearly every visit needs these, so they come in the first pack."""

_SCRIPT_COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_STATIC_IMPORT = re.compile(r'^((?:import|export|\})[^"\n]*\bfrom |import )"(\.[^"]+)"', re.M)
_ASSET = re.compile(r'(new URL\()"([^"]+\.(?:css|svg))", import\.meta\.url')
_LAZY_IMPORT = re.compile(r'\bimport\((?:\s*"(\.[^"]+)"\s*(?=\)))?')
_LINK = re.compile(r'"pack:([^"]+)"')


def without_comments(path: str, source: str) -> str:
    """Lines keep their numbers, so that a stack trace still points into the source."""
    if path.endswith(".svg"):
        return source
    comment = _STYLE_COMMENT if path.endswith(".css") else _SCRIPT_COMMENT
    bare = comment.sub(lambda found: "\n" * found[0].count("\n"), source)
    return re.sub(r"(?m)^ +$", "", bare)


class Packs:
    """Says what to send for a module: itself, and what it needs that the page cannot have yet."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources: dict[str, str] = {}
        self._lazy_importers: dict[str, set[str]] = {}
        for path, source in sources.items():
            bare = without_comments(path, source)
            self.sources[path] = self._readdress(path, bare) if path.endswith(".js") else bare
        self._needs = {path: _LINK.findall(source) for path, source in self.sources.items()}
        # The loader would wait for ever on a circle. This raises, and names it.
        TopologicalSorter(self._needs).prepare()
        self.pack = cache(self._pack)

    def _pack(self, entry: str) -> bytes:
        first = self._closure([MAIN, *_WITH_MAIN])
        if entry == MAIN:
            paths = first
        else:
            importers = [self._closure([one]) for one in self._lazy_importers.get(entry, ())]
            loaded = first | (set.intersection(*importers) if importers else set())
            paths = self._closure([entry]) - loaded | {entry}
        return encode({path: self.sources[path] for path in sorted(paths) if path in self.sources})

    def _closure(self, entries: Iterable[str]) -> set[str]:
        found, waiting = set(), list(entries)
        while waiting:
            if (path := waiting.pop()) not in found:
                found.add(path)
                waiting += self._needs.get(path, ())
        return found

    def _readdress(self, path: str, source: str) -> str:
        """A module runs from a `blob:` address, against which nothing relative resolves."""

        def resolve(relative: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))

        def link(found: re.Match[str]) -> str:
            return f'{found[1]}"pack:{resolve(found[2])}"'

        def import_lazily(found: re.Match[str]) -> str:
            if found[1]:
                self._lazy_importers.setdefault(resolve(found[1]), set()).add(path)
            return f'importFrom("{path}")' + found[0].removeprefix("import")

        source = _ASSET.sub(link, _STATIC_IMPORT.sub(link, source))
        source = source.replace("import.meta.url", f'new URL("{path}", location.href).href')
        return _LAZY_IMPORT.sub(import_lazily, source)
