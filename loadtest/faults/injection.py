"""The faults. Each breaks one process that the run started, and restores it."""

import asyncio
import random
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from loadtest.faults.nodes import NodeProcess
from loadtest.faults.relay import Relay
from loadtest.faults.stores import StoreCluster, StoreServer, wait_until

Fault = Callable[[random.Random], Awaitable[None]]
STALL_SECONDS = (0.5, 4.0)
"""On both sides of the time after which clients, nodes and the cluster give up on a peer."""


def node_faults(nodes: Sequence[NodeProcess]) -> dict[str, Fault]:
    async def restart(number: int, luck: random.Random) -> None:
        node = luck.choice(nodes)
        await node.end(number)
        await node.start()

    async def stall(luck: random.Random) -> None:
        node = luck.choice(nodes)
        node.signal(signal.SIGSTOP)
        await asyncio.sleep(luck.uniform(*STALL_SECONDS))
        node.signal(signal.SIGCONT)

    return {
        "node killed": partial(restart, signal.SIGKILL),
        "node stalled": stall,
        "node terminated": partial(restart, signal.SIGTERM),
    }


def server_faults(store: StoreServer, relay: Relay) -> dict[str, Fault]:
    def restart(luck: random.Random) -> None:
        store.kill()
        time.sleep(luck.uniform(0.5, 1.5))
        store.start()

    def fill_disk(luck: random.Random) -> None:
        store.fill_disk(room=luck.randrange(2000))
        wait_until(
            "a write finds the disk full, which ends the store", lambda: not store.is_running
        )
        restart(luck)

    async def black_hole(luck: random.Random) -> None:
        with relay.black_hole(replies_only=luck.random() < 0.5):
            await asyncio.sleep(luck.uniform(*STALL_SECONDS))

    return {
        "store killed": _in_thread(restart),
        **({"disk filled": _in_thread(fill_disk)} if sys.platform == "linux" else {}),
        "store black-holed": black_hole,
        "store stalled": _in_thread(partial(_stall, store)),
    }


def cluster_faults(cluster: StoreCluster, busy_key: Callable[[], str]) -> dict[str, Fault]:
    """Each hits the shard of `busy_key()`, where a match is being played."""

    def fail_over(luck: random.Random, lagging: bool) -> None:
        primary = cluster.owner(busy_key())
        replica = cluster.replica_of(primary)
        if lagging:
            # What the primary takes from now on, viewers see and the failover drops.
            replica.pause()
            primary.ask("CLIENT", "KILL", "TYPE", "replica")
            time.sleep(luck.uniform(1.0, 2.5))
        primary.kill()
        replica.resume()
        wait_until("the replica has taken over", lambda: replica.is_primary)
        primary.start()
        cluster.await_health()

    def stall(luck: random.Random) -> None:
        _stall(cluster.owner(busy_key()), luck)
        cluster.await_health()

    def migrate(luck: random.Random) -> None:
        with cluster.migrating(busy_key()):
            time.sleep(luck.uniform(0.2, 1.0))
        cluster.await_health()

    return {
        "primary killed ahead of its replica": _in_thread(partial(fail_over, lagging=True)),
        "slot moved": _in_thread(migrate),
        "primary killed": _in_thread(partial(fail_over, lagging=False)),
        "primary stalled": _in_thread(stall),
    }


def _stall(store: StoreServer, luck: random.Random) -> None:
    store.pause()
    time.sleep(luck.uniform(*STALL_SECONDS))
    store.resume()


def _in_thread(fault: Callable[[random.Random], None]) -> Fault:
    async def inject(luck: random.Random) -> None:
        work = asyncio.create_task(asyncio.to_thread(fault, luck))
        try:
            await asyncio.shield(work)
        finally:
            # A thread cannot be cancelled, and would start a store after the run had cleared up.
            await asyncio.wait([work])

    return inject
