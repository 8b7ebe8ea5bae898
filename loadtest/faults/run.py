"""Plays matches and injects faults until there have been enough of both, then audits."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from msgspec import Struct

from loadtest.errors import LoadError
from loadtest.faults import injection
from loadtest.faults.audit import Audit
from loadtest.faults.club_driver import CLUB_TABLES, ClubDriver
from loadtest.faults.match_driver import MatchDriver
from loadtest.faults.nodes import NodeProcess
from loadtest.faults.relay import Relay
from loadtest.faults.stores import StoreCluster, StoreServer
from loadtest.processes import LOOPBACK
from zootable.service.clubs.log import load as load_club
from zootable.store.connect import connect
from zootable.store.keys import log_key
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Client
from zootable_protocol.refusals import Refusal

NODES = 3
FAILOVER_MS = 2000


class Plan(Struct, frozen=True, kw_only=True):
    seed: int = 1
    matches: int = 200
    faults: int = 50
    cluster: bool = False
    wait_replicas: int = 0
    tables: int = 20
    """Matches in play at once, a club's included."""
    think_seconds: float = 0.04
    last_round_at: int = 80
    """The `seq` at which a host calls the last round, since random play can go on for long."""
    acks_between: int = 200
    """How many moves are acknowledged between two faults of the store."""
    match_seconds: float = 300
    module: str = "zootable"


class Verdict(Struct):
    audit: Audit
    faults: dict[str, int]
    cuts: int
    crashes: list[str]
    """The nodes' log lines that hold a traceback."""
    seconds: float


class FaultRun:
    def __init__(self, plan: Plan, folder: Path, progress: Callable[[str], None]) -> None:
        self._plan = plan
        self._folder = folder
        self._progress = progress
        self._drivers: list[MatchDriver] = []
        self._club: ClubDriver | None = None
        self._injected: Counter[str] = Counter()
        self._began = time.monotonic()
        self._acks = 0
        self._acked = asyncio.Event()
        self._injectors: list[asyncio.Task[None]] = []

    async def verdict(self) -> Verdict:
        plan = self._plan
        async with AsyncExitStack() as stack:
            store: StoreCluster | StoreServer
            relay = None
            if plan.cluster:
                store = stack.enter_context(StoreCluster(self._folder, FAILOVER_MS))
                store_faults = injection.cluster_faults(store, self._busy_key)
            else:
                store = stack.enter_context(StoreServer(self._folder / "store"))
                relay = await stack.enter_async_context(Relay(store.port))
                store_faults = injection.server_faults(store, relay)

            def store_url() -> str:
                return f"redis://{LOOPBACK}:{relay.port}" if relay else store.url

            flags = ("--no-rate-limits", "--wait-replicas", str(plan.wait_replicas))
            nodes = [
                NodeProcess(self._folder / f"node-{n}", store_url, flags, plan.module)
                for n in range(NODES)
            ]
            for node in nodes:
                await stack.enter_async_context(node)
            try:
                await self._play(nodes, store_faults)
            except* (LoadError, Refusal) as errors:
                raise LoadError(str(errors.exceptions[0])) from None
            audit = await self._audit(store.url)
            lines = [line for node in nodes for line in node.output.splitlines()]
        crashes = [line for line in lines if "Traceback" in line]
        cuts = sum(driver.cuts for driver in self._drivers)
        return Verdict(audit, dict(self._injected), cuts, crashes, time.monotonic() - self._began)

    async def _play(
        self, nodes: list[NodeProcess], store_faults: dict[str, injection.Fault]
    ) -> None:
        async with asyncio.TaskGroup() as group:
            for node in nodes:
                group.create_task(node.start())
        calm = self._plan.acks_between
        async with asyncio.TaskGroup() as group:
            # Two at once, so that a node may die while the store is away.
            self._injectors = [
                group.create_task(self._inject(injection.node_faults(nodes), calm // 4)),
                group.create_task(self._inject(store_faults, calm)),
            ]
            clients = [node.client for node in nodes]
            self._club = ClubDriver(self._plan.seed, clients, partial(self._play_match, clients))
            group.create_task(self._club.run(self._goes_on, self._plan.match_seconds))
            for _ in range(self._plan.tables - CLUB_TABLES):
                group.create_task(self._run_matches(clients))

    @property
    def _needs_more(self) -> bool:
        return self._injected.total() < self._plan.faults or len(self._drivers) < self._plan.matches

    def _goes_on(self) -> bool:
        return not all(injector.done() for injector in self._injectors)

    async def _run_matches(self, clients: list[Client]) -> None:
        while self._goes_on():
            await self._play_match(clients)

    async def _play_match(self, clients: list[Client], seats: list[Seated] | None = None) -> None:
        plan, number = self._plan, len(self._drivers)
        driver = MatchDriver(
            number, plan.seed, clients, plan.think_seconds, plan.last_round_at, self._count_ack
        )
        self._drivers.append(driver)
        with suppress(TimeoutError):  # The audit reports it.
            async with asyncio.timeout(plan.match_seconds):
                await driver.play(seats)

    async def _inject(self, faults: dict[str, injection.Fault], acks_between: int) -> None:
        luck = random.Random(f"{self._plan.seed} {list(faults)}")
        for name in cycle(faults):
            await self._await_acks(luck.randint(acks_between // 2, acks_between * 3 // 2) + 1)
            if not self._needs_more:
                return
            self._injected[name] += 1
            position = f"match {len(self._drivers)}, fault {self._injected.total()}"
            self._progress(f"{time.monotonic() - self._began:4.0f} s  {position}: {name}")
            await faults[name](luck)

    async def _await_acks(self, count: int) -> None:
        """Each fault comes just after an ack, so that a move acknowledged too early is lost."""
        goal = self._acks + count
        try:
            async with asyncio.timeout(self._plan.match_seconds):
                while self._acks < goal:
                    self._acked.clear()
                    await self._acked.wait()
        except TimeoutError:
            raise LoadError("play did not resume after a fault") from None

    def _count_ack(self) -> None:
        self._acks += 1
        self._acked.set()

    def _busy_key(self) -> str:
        return log_key(next(driver.code for driver in self._drivers[::-1] if driver.clients))

    async def _audit(self, url: str) -> Audit:
        audit = Audit(failovers=self._plan.cluster)
        async with connect(url) as store:
            logs = [await store.logs.read(driver.code) for driver in self._drivers]
            assert self._club is not None
            club = (await load_club(store, self._club.code)).club
            self._club.examine(audit, club, {c: await store.logs.read(c) for c in club.matches})
        for driver, log in zip(self._drivers, logs, strict=True):
            audit.examine(driver.code, log, [client.transcript for client in driver.clients])
        return audit
