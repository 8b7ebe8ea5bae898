"""What a script would have to itself, kept apart for each bot that shares a process."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import ModuleType

_LIBRARY = Path(os.__file__).resolve().parent


class ScriptContext:
    """A working directory, an import path, and the modules that came from one folder.

    Two versions of a bot each have a `helpers.py`, and Python would load only the first.
    """

    def __init__(self, folder: Path) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._folder = folder
        self._directory = Path.cwd()
        self._path = [*sys.path, str(folder)]

    def _owns(self, file: str) -> bool:
        """The folder may be a home, with Python and its libraries somewhere inside."""
        path = (self._directory / file).resolve()
        is_installed = "site-packages" in path.parts or path.is_relative_to(_LIBRARY)
        return path.is_relative_to(self._folder) and not is_installed

    @contextmanager
    def entered(self) -> Iterator[None]:
        directory, path = Path.cwd(), sys.path
        os.chdir(self._directory)
        sys.path = self._path
        sys.modules.update(self.modules)
        known = len(sys.modules)
        try:
            yield
        finally:
            self._directory, self._path = Path.cwd(), sys.path
            for name in list(islice(reversed(sys.modules), max(len(sys.modules) - known, 0))):
                if any(map(self._owns, _locations(sys.modules[name]))):
                    self.modules[name] = sys.modules[name]
            for name in self.modules:
                sys.modules.pop(name, None)
            os.chdir(directory)
            sys.path = path
            # An entry that the bot added may be relative, and mean another folder to the next.
            for entry in set(self._path).difference(path, [str(self._folder)]):
                sys.path_importer_cache.pop(entry, None)


def _locations(module: ModuleType) -> list[str]:
    """A package without `__init__.py` has only folders."""
    if (spec := getattr(module, "__spec__", None)) is None:
        return []
    return [spec.origin] if spec.has_location else list(spec.submodule_search_locations or ())
