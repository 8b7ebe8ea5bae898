"""Zootable nodes on one store, each of which can be signalled and started again."""

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Self

import psutil

from loadtest.errors import LoadError
from loadtest.processes import ProcessTree, free_address, running
from zootable_protocol.client import Client

EXIT_SECONDS = 30
START_SECONDS = 120


class NodeProcess:
    """`python -m MODULE serve`, always on the same port."""

    def __init__(
        self,
        folder: Path,
        store_url: Callable[[], str],
        flags: Sequence[str] = ("--no-rate-limits",),
        module: str = "zootable",
    ) -> None:
        self._folder = folder
        self._store_url = store_url
        self._address = free_address()
        self._command = [sys.executable, "-m", module, "serve", *flags]
        self._life = AsyncExitStack()
        self._starts = 0
        self.url = f"http://{self._address.host}:{self._address.port}"
        self.client = Client(self.url)
        self.tree = ProcessTree()

    async def __aenter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.client.__aexit__()
        self.signal(signal.SIGKILL)
        await self._life.aclose()

    @property
    def output(self) -> str:
        return "".join(log.read_text(errors="replace") for log in self._folder.glob("*.log"))

    @property
    def resident_bytes(self) -> int:
        """Of the node itself, without its pools' processes."""
        return self.tree.roots[0].memory_info().rss

    async def start(self) -> None:
        """A node will not start while its store is away, so try again as a supervisor would."""
        give_up_at = asyncio.get_running_loop().time() + START_SECONDS
        while True:
            try:
                return await self._launch()
            except (LoadError, ConnectionError):
                await self.end(signal.SIGKILL)
                if asyncio.get_running_loop().time() > give_up_at:
                    raise LoadError(f"a node did not start:\n{self.output[-2000:]}") from None

    def signal(self, number: int) -> None:
        for process in self.tree.roots:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    async def end(self, number: int) -> None:
        self.signal(number)
        try:
            async with asyncio.timeout(EXIT_SECONDS):
                while self._is_alive():
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise LoadError(f"a node outlived signal {number} by {EXIT_SECONDS} s") from None
        await self._life.aclose()

    async def _launch(self) -> None:
        self._starts += 1
        command = [*self._command, "--port", str(self._address.port), "--redis", self._store_url()]
        log = self._folder / f"{self._starts}.log"
        variables = {"PYTHONPATH": str(Path(__file__).parents[2])}
        self.tree = await self._life.enter_async_context(
            running(command, self._address, log, variables)
        )
        await self.client.games()

    def _is_alive(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return any(process.status() != psutil.STATUS_ZOMBIE for process in self.tree.roots)
        return False
