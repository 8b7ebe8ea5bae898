"""A user's bot: one Python file with `choose(sight, luck)`."""

import os
import reprlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from inspect import iscoroutinefunction
from pathlib import Path
from random import Random

from zootable.match.names import clean_name
from zootable.offline.sight import Sight, find_move
from zootable.simulation.script_context import ScriptContext
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import MAX_NAME, Action

_LONGEST_CAUSE = 300


class BotError(Exception):
    """What a bot's file did wrong, in a line that begins with its path."""


class BotFile:
    """Runs the file in a module of its own, and tells its faults as `BotError`."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._file = Path(path).expanduser().resolve()
        self._context = ScriptContext(self._file.parent)
        loader = SourceFileLoader(_module_name(self._file), str(self._file))
        spec = spec_from_loader(loader.name, loader)
        assert spec
        module = self._context.modules[loader.name] = module_from_spec(spec)
        with self._running("did not load:"):
            # Python's cache of compiled files misses an edit made within the same second.
            if b"\0" in (source := self._file.read_bytes()):
                raise BotError(f"{path} is not plain text: save it as UTF-8")
            exec(loader.source_to_code(source, loader.path), vars(module))
        if not callable(getattr(module, "choose", None)):
            raise BotError(f"{path} has no function choose(sight, luck)")
        if iscoroutinefunction(module.choose):
            raise BotError(f"{path} must define choose with def, not async def")
        self._choose = module.choose

    def choose(self, sight: Sight, luck: Random) -> Action:
        legal = [tuple(move) for move in sight.legal]
        with self._running("raised"):
            move = self._choose(sight, luck)
            action, spelled = find_move(move, legal), reprlib.repr(move)
        if action is None:
            raise BotError(f"{self.path} chose {spelled}, which is illegal: not in sight.legal")
        return action

    @contextmanager
    def _running(self, failed: str) -> Iterator[None]:
        try:
            with self._context.entered(), _printing_to_stderr():
                yield
        except BotError:
            raise
        except (Exception, SystemExit) as error:
            raise BotError(f"{self.path} {failed} {self._describe(error)}") from None

    def _describe(self, error: BaseException) -> str:
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_CAUSE]
        for frame, line in reversed([*traceback.walk_tb(error.__traceback__)]):
            file = frame.f_code.co_filename
            if file == str(self._file):
                return f"{cause} (line {line})"
            if frame.f_globals.get("__name__") in self._context.modules:
                return f"{cause} ({Path(file).name}, line {line})"
        return cause


def _module_name(file: Path) -> str:
    """Its own where that is free, so that a process which the bot starts can import it."""
    name = file.stem
    is_free = name.isidentifier() and name not in sys.modules and find_spec(name) is None
    return name if is_free else "zootable_bot"


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Leaves `--json` readable, whether the bot prints or a program or C library that it calls."""
    stdout = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(stdout, 1)
        os.close(stdout)


def seat_name(path: str, suffix: str = "") -> str:
    """What to call a bot at a table: its file's name, if a player may be called that."""
    try:
        return clean_name(Path(path).stem[: MAX_NAME - len(suffix)]) + suffix
    except Refusal:
        return "Bot" + suffix
