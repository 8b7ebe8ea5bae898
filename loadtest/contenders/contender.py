"""A server that the load test can start and play on."""

import tempfile
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path

from loadtest.generator import Generator
from loadtest.processes import free_address, running
from loadtest.table import Host, Seating, Table
from loadtest.wire.address import Address


@dataclass(frozen=True)
class Contender:
    name: str
    command: Callable[[Address, Path], Sequence[str]]
    """What starts it at an address, given a scratch folder."""
    new_table: Callable[[Host, Seating], Table]
    variables: Mapping[str, str] = field(default_factory=dict)
    needs_node: bool = False

    @asynccontextmanager
    async def started(
        self, folder: Path | None = None, prefix: Sequence[str] = ()
    ) -> AsyncIterator[Generator]:
        """A fresh server and a generator aimed at it. Its data lasts only if `folder` is given."""
        with tempfile.TemporaryDirectory(prefix="loadtest-") as scratch:
            address, folder = free_address(), folder or Path(scratch)
            command = [*prefix, *self.command(address, folder)]
            async with running(command, address, folder / "server.log", self.variables) as tree:
                with closing(Generator(address, self.new_table, tree)) as generator:
                    yield generator
