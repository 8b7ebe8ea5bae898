"""Opening a store by its URL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zootable.store import inspection
from zootable.store.channels import Channels
from zootable.store.logs import Logs
from zootable.store.notes import Notes
from zootable.store.pipeline import StoreUnavailable
from zootable.store.projections import Projections
from zootable.store.reviews import KeptReview
from zootable.store.router import Router
from zootable.store.saved_keys import SavedKeys
from zootable.store.subscriptions import Subscriptions

# A script that declares no flags is refused wherever a write would be, yet it writes nothing.
_WOULD_WRITE = ("EVAL", "#!lua\nreturn 1", 0)


class Store:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.channels = Channels(router)
        self.logs = Logs(router, self.channels)
        self.notes = Notes(router)
        self.projections = Projections(router)
        self.subscriptions = Subscriptions(router)
        self.saved_keys = SavedKeys(router)

    @property
    def is_cluster(self) -> bool:
        return self._router.is_cluster

    def review(self, code: str, stamp: str) -> KeptReview:
        return KeptReview(self._router, code, stamp)

    async def ping(self) -> None:
        """Raises `StoreUnavailable` unless every shard is up, not full, and replicated."""
        router = self._router
        await asyncio.gather(*(router.ask(node, _WOULD_WRITE, True) for node in router.primaries))

    async def risks(self) -> list[str]:
        """How this store could lose a move. Raises `StoreUnavailable` if it is unusable."""
        return await inspection.risks(self._router)

    async def missing_rights(self) -> list[str]:
        """What our user may not do. Raises `StoreUnavailable` if that includes storing a move."""
        return await inspection.missing_rights(self._router)

    async def used_bytes(self) -> int | None:
        """The memory that the fullest primary uses, or None if one is away or bars `INFO`."""
        reports = (self._router.ask(node, ("INFO", "memory")) for node in self._router.primaries)
        try:
            infos = map(inspection.parse_info, await asyncio.gather(*reports))
            return max(int(info["used_memory"]) for info in infos)
        except (StoreUnavailable, KeyError):
            return None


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
