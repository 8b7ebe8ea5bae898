"""Opening a store by its URL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zootable.store.channels import Channels
from zootable.store.logs import Logs
from zootable.store.notes import Notes
from zootable.store.pipeline import StoreUnavailable
from zootable.store.router import Router

_OLDEST_REDIS = 7
# A script that declares no flags is refused wherever a write would be, yet it writes nothing.
_WOULD_WRITE = ("EVAL", "#!lua\nreturn 1", 0)


class Store:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.channels = Channels(router)
        self.logs = Logs(router, self.channels)
        self.notes = Notes(router)

    @property
    def is_cluster(self) -> bool:
        return self._router.is_cluster

    async def ping(self) -> None:
        """Raises `StoreUnavailable` unless every shard is up, not full, and replicated."""
        router = self._router
        await asyncio.gather(*(router.ask(node, _WOULD_WRITE, True) for node in router.primaries))

    async def risks(self) -> list[str]:
        """How this store could lose a move. Raises `StoreUnavailable` if it is unusable."""
        risks: set[str] = set()
        for primary in self._router.primaries:
            report = (await self._router.ask(primary, ("INFO",))).decode()
            info = dict(line.split(":", 1) for line in report.splitlines() if ":" in line)
            if int(info["redis_version"].split(".")[0]) < _OLDEST_REDIS:
                raise StoreUnavailable(
                    f"it is Redis {info['redis_version']}, and 7 or newer is needed"
                )
            if info["role"] != "master" and not self._router.is_cluster:
                raise StoreUnavailable("it is a read-only replica. Give the URL of its primary.")
            replicas, wanted = int(info.get("connected_slaves", 0)), self._router.replicas
            if replicas and not wanted:
                risks.add("A failover can lose the last moves: --wait-replicas is 0.")
            if replicas < wanted:
                risks.add(
                    f"No move is acknowledged until a primary has {wanted} replicas: "
                    f"one has {replicas}."
                )
            if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
                risks.add(f"The store may evict matches: maxmemory-policy is {policy}.")
            if info.get("aof_enabled") != "1":
                risks.add("The store does not persist each move: appendonly is off.")
                continue
            try:
                _, sync = await self._router.ask(primary, ("CONFIG", "GET", "appendfsync"))
            except (StoreUnavailable, ValueError):
                continue  # Hosted stores often bar CONFIG.
            if sync != b"always":
                risks.add(f"A power cut can lose the last moves: appendfsync is {sync.decode()}.")
        return sorted(risks)


@asynccontextmanager
async def connect(
    url: str, replicas: int = 0, is_cluster: bool | None = None
) -> AsyncIterator[Store]:
    """The store at `url`, or the cluster that it is a node of. Writes wait for `replicas`.

    A caller that knows `is_cluster` gets its store even during an outage.
    """
    router = Router(url, replicas)
    store = Store(router)
    try:
        await (router.start() if is_cluster is None else router.resume(is_cluster))
        yield store
    finally:
        await store.channels.close()
        await router.close()
