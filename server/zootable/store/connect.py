"""Opening a store by its URL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zootable.store.channels import Channels
from zootable.store.lane import StoreAway
from zootable.store.logs import Logs
from zootable.store.notes import Notes
from zootable.store.router import Router

_OLDEST_REDIS = 7


class Store:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.channels = Channels(router)
        self.logs = Logs(router, self.channels)
        self.notes = Notes(router)

    async def ping(self) -> None:
        await asyncio.gather(
            *(self._router.ask(node, ("PING",)) for node in self._router.primaries)
        )

    async def risks(self) -> list[str]:
        """How this store could lose a move. Raises `StoreAway` if it is too old to use."""
        risks: set[str] = set()
        for primary in self._router.primaries:
            report = (await self._router.ask(primary, ("INFO",))).decode()
            info = dict(line.split(":", 1) for line in report.splitlines() if ":" in line)
            if int(info["redis_version"].split(".")[0]) < _OLDEST_REDIS:
                raise StoreAway(f"it is Redis {info['redis_version']}, and 7 or newer is needed")
            if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
                risks.add(f"The store may evict matches: maxmemory-policy is {policy}.")
            if info.get("aof_enabled") != "1":
                risks.add("The store does not persist each move: appendonly is off.")
                continue
            try:
                _, sync = await self._router.ask(primary, ("CONFIG", "GET", "appendfsync"))
            except (StoreAway, ValueError):
                continue  # Hosted stores often bar CONFIG.
            if sync != b"always":
                risks.add(f"A power cut can lose the last moves: appendfsync is {sync.decode()}.")
        return sorted(risks)


@asynccontextmanager
async def connect(url: str, replicas: int = 0) -> AsyncIterator[Store]:
    """The store at `url`, or the cluster that it is a node of. Writes wait for `replicas`."""
    router = Router(url, replicas)
    store = Store(router)
    try:
        await router.start()
        yield store
    finally:
        await store.channels.close()
        await router.close()
