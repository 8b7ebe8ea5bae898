"""What all the matches in one worker process share."""

import asyncio
import os
import secrets

import structlog

from zootable.node.arrivals import Arrivals
from zootable.node.bot_runner import BotRunner
from zootable.node.limits import Throttle
from zootable.node.pool import Pool
from zootable.node.push.sender import PushSender
from zootable.node.tasks import Tasks
from zootable.store.connect import Store
from zootable.store.pipeline import StoreUnavailable
from zootable.store.subscriptions import Subscriptions
from zootable_protocol.refusals import Code, Refusal

_COMPLAIN_EVERY = 10.0

logger = structlog.get_logger()


class Node:
    """Holds the store, the pools and the limits of one process."""

    def __init__(
        self,
        store: Store,
        *,
        build: str,
        rate_limits: bool,
        workers: int = 1,
        push_hosts: tuple[str, ...] = (),
        public_url: str | None = None,
    ) -> None:
        self.id = secrets.token_hex(6)
        self.store = store
        self.build = build
        self.throttle = Throttle(rate_limits)
        spare = max(1, min(4, ((os.cpu_count() or 2) - 1) // workers))
        self.jobs = Pool(spare, backlog=256, niceness=5)
        self._searches = Pool(spare, backlog=3 * spare, niceness=15)
        self.bots = BotRunner(self._searches, self.jobs)
        self.tasks = Tasks()
        self.arrivals = Arrivals()
        self.push = PushSender(Subscriptions(store._router), push_hosts, public_url)
        self._complained_at = -_COMPLAIN_EVERY

    def unavailable(self, error: StoreUnavailable) -> Refusal:
        """What to tell a client. The cause names addresses, so it goes to the operator alone."""
        if (now := asyncio.get_running_loop().time()) > self._complained_at + _COMPLAIN_EVERY:
            self._complained_at = now
            logger.warning("store_unavailable", cause=str(error))
        why = error.public or "The store is not answering."
        return Refusal(Code.UNAVAILABLE, f"{why} Send the same again soon.")

    async def close(self) -> None:
        await self.tasks.close()
        await self.push.close()
        self.jobs.close()
        self._searches.close()
