"""Refusing new tables once the store is large, so that running games have room to finish."""

import time

from zootable.store.connect import Store
from zootable_protocol.refusals import Code, Refusal

_FRESH_SECONDS = 2


class StoreSize:
    """Knows roughly how much the store holds: its own last word, and what we added since."""

    def __init__(self, store: Store, limit: int) -> None:
        self._store = store
        self._limit = limit
        self._used = 0
        self._stale_at = 0.0

    async def reserve(self, size: int) -> None:
        if time.monotonic() >= self._stale_at:
            self._stale_at = time.monotonic() + _FRESH_SECONDS
            self._used = await self._store.used_bytes() or 0
        if self._used + size > self._limit:
            message = f"This server's store has reached {self._limit // 2**20:,} MiB, so it takes "
            raise Refusal(Code.STORE_FULL, message + "no new table. Running games can finish.")
        self._used += size
