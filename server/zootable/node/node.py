"""What all the matches in one worker process share."""

import os
import secrets

from zootable.node.arrivals import Arrivals
from zootable.node.bot_runner import BotRunner
from zootable.node.push.sender import PushSender
from zootable.node.socket_counts import SocketCounts
from zootable.node.store_size import StoreSize
from zootable.node.tasks import Tasks
from zootable.node.throttle import Throttle
from zootable.node.warnings import warn_now_and_then
from zootable.node.work import Work
from zootable.store.connect import Store
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.refusals import Code, Refusal


class Node:
    """Holds the store, the pools and the limits of one process."""

    def __init__(
        self,
        store: Store,
        *,
        build: str,
        rate_limits: bool,
        max_store_bytes: int,
        workers: int = 1,
        push_hosts: tuple[str, ...] = (),
        public_url: str | None = None,
    ) -> None:
        self.id = secrets.token_hex(6)
        self.store = store
        self.build = build
        self.throttle = Throttle(rate_limits)
        self.sockets = SocketCounts(self.throttle)
        self.store_size = StoreSize(store, max_store_bytes)
        self.work = Work(cores=max(1, min(4, ((os.cpu_count() or 2) - 1) // workers)))
        self.bots = BotRunner(self.work)
        self.tasks = Tasks()
        self.arrivals = Arrivals()
        self.push = PushSender(store.subscriptions, push_hosts, public_url)

    def unavailable(self, error: StoreUnavailable) -> Refusal:
        """What to tell a client. The cause names addresses, so it goes to the operator alone."""
        warn_now_and_then("store_unavailable", cause=str(error))
        why = error.public or "The store is not answering."
        return Refusal(Code.UNAVAILABLE, f"{why} Send the same again soon.")

    async def close(self) -> None:
        await self.tasks.close()
        await self.push.close()
        self.work.close()
