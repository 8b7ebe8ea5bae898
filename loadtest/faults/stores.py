"""Real stores on loopback, to be broken on purpose: one server, a pair, or a cluster."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import psutil
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.retry import Retry

from loadtest.errors import LoadError
from loadtest.processes import LOOPBACK, free_address
from zootable.store.embedded import find_server

TIMEOUT_SECONDS = 60
SHARDS = 3
SETTINGS = {
    "bind": LOOPBACK,
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    "maxmemory-policy": "noeviction",
    "repl-diskless-sync-delay": "0",
}
CLUSTER_SETTINGS = {
    "cluster-enabled": "yes",
    "cluster-require-full-coverage": "no",
    "cluster-replica-validity-factor": "0",
    "cluster-allow-replica-migration": "no",
}


def wait_until(what: str, condition: Callable[[], object]) -> None:
    """Poll until `condition()` is true. A store that does not answer counts as not yet."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        with suppress(RedisError):
            if condition():
                return
        time.sleep(0.02)
    raise LoadError(f"waited {TIMEOUT_SECONDS} s in vain until {what}")


class StoreServer:
    """One Valkey or Redis that syncs every write. It keeps its port and files across restarts."""

    def __init__(
        self, folder: Path, settings: dict[str, str] | None = None, password: str | None = None
    ) -> None:
        self.folder = folder
        self.port = free_address().port
        self.password = password
        self._settings = SETTINGS | (settings or {})
        if password is not None:
            self._settings |= {"requirepass": password, "masterauth": password}
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def url(self) -> str:
        login = "" if self.password is None else f":{quote(self.password, safe='')}@"
        return f"redis://{login}{LOOPBACK}:{self.port}"

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def is_primary(self) -> bool:
        return bool(self.ask("ROLE")[0] == "master")

    def ask(self, *command: str | int) -> Any:
        """One command's reply, as text and lists."""
        with Redis(
            LOOPBACK,
            self.port,
            password=self.password,
            protocol=2,
            decode_responses=True,
            socket_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            client.response_callbacks.clear()
            return client.execute_command(*command)

    def start(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        settings = self._settings | {"port": str(self.port)}
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        log = self.folder / "store.log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [find_server(), *flags],
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        wait_until("the store answers", lambda: not self.is_running or self.ask("PING"))
        if not self.is_running:
            raise LoadError(f"the store did not start:\n{log.read_text(errors='replace')[-2000:]}")

    def kill(self) -> None:
        """SIGKILL, with any child that is rewriting its files."""
        if self._process is not None and self.is_running:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def fill_disk(self, room: int) -> None:
        """Let its files grow by `room` bytes and no more, until it is started again. Linux only."""
        assert self._process is not None
        newest = max(self.folder.glob("appendonlydir/*.incr.aof"), key=os.path.getmtime)
        size = newest.stat().st_size + room
        psutil.Process(self._process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))

    def pause(self) -> None:
        assert self._process is not None
        self._process.send_signal(signal.SIGSTOP)

    def resume(self) -> None:
        assert self._process is not None
        self._process.send_signal(signal.SIGCONT)

    def follow(self, primary: "StoreServer") -> None:
        """Become a replica, outside a cluster."""
        self.ask("REPLICAOF", LOOPBACK, primary.port)
        wait_until("the replica is in step", primary.has_replica)

    def has_replica(self) -> bool:
        """Whether a replica is in step, so that `WAIT` can count on it."""
        return self.is_primary and self.ask("WAIT", 1, 1) >= 1


@contextmanager
def replicated(folder: Path) -> Iterator[tuple[StoreServer, StoreServer]]:
    """A primary and its replica."""
    with StoreServer(folder / "primary") as primary, StoreServer(folder / "replica") as replica:
        replica.follow(primary)
        yield primary, replica


class StoreCluster:
    """Three primaries with a replica each. One that is silent for `timeout_ms` is replaced."""

    def __init__(self, folder: Path, timeout_ms: int = 5000, password: str | None = None) -> None:
        self._folder = folder
        self._settings = CLUSTER_SETTINGS | {"cluster-node-timeout": str(timeout_ms)}
        self._password = password
        self.servers: list[StoreServer] = []

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            buses = []
            for number in range(2 * SHARDS):
                buses.append(free_address().port)
                settings = self._settings | {"cluster-port": str(buses[-1])}
                server = StoreServer(self._folder / f"store-{number}", settings, self._password)
                self.servers.append(stack.enter_context(server))
            self._form(buses)
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    @property
    def url(self) -> str:
        """Of a node that is running."""
        return next(server.url for server in self.servers if server.is_running)

    @property
    def primaries(self) -> list[StoreServer]:
        return [server for server in self.servers if server.is_running and server.is_primary]

    def owner(self, key: str) -> StoreServer:
        slot = key_slot(key.encode())
        ranges = self.primaries[0].ask("CLUSTER", "SLOTS")
        return self._at(next(node[1] for first, last, node, *_ in ranges if first <= slot <= last))

    def replica_of(self, primary: StoreServer) -> StoreServer:
        return self._at(int(primary.ask("ROLE")[2][0][1]))

    def await_health(self) -> None:
        """Until all six agree on who has which slots, and each primary has its replica."""

        def healthy() -> bool:
            maps = [server.ask("CLUSTER", "SLOTS") for server in self.servers]
            layouts = [[(a, b, [node[1] for node in nodes]) for a, b, *nodes in m] for m in maps]
            return (
                all(layout == layouts[0] for layout in layouts)
                and all(len(ports) == 2 for _, _, ports in layouts[0])
                and all("cluster_state:ok" in s.ask("CLUSTER", "INFO") for s in self.servers)
                and sum(server.has_replica() for server in self.servers) == SHARDS
            )

        wait_until("the cluster is whole", healthy)

    @contextmanager
    def migrating(self, key: str) -> Iterator[None]:
        """Move a key's slot to another primary. Within the block, the keys alone have moved."""
        slot, source = key_slot(key.encode()), self.owner(key)
        others = [server for server in self.primaries if server is not source]
        target = others[0]
        source_id, target_id = source.ask("CLUSTER", "MYID"), target.ask("CLUSTER", "MYID")
        login = () if self._password is None else ("AUTH", self._password)
        target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        while names := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100):
            source.ask("MIGRATE", LOOPBACK, target.port, "", 0, 30_000, *login, "KEYS", *names)
        yield
        for server in (target, source, *others[1:]):
            server.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)

    def _at(self, port: int) -> StoreServer:
        return next(server for server in self.servers if server.port == port)

    def _form(self, buses: list[int]) -> None:
        primaries, replicas = self.servers[:SHARDS], self.servers[SHARDS:]
        edges = [n * REDIS_CLUSTER_HASH_SLOTS // SHARDS for n in range(SHARDS + 1)]
        for number, primary in enumerate(primaries):
            primary.ask("CLUSTER", "ADDSLOTSRANGE", edges[number], edges[number + 1] - 1)
        for number, server in enumerate(self.servers):
            server.ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        # Every pair is introduced, which is quicker than waiting for gossip.
        for number, server in enumerate(self.servers):
            for other, bus in zip(self.servers[:number], buses, strict=False):
                server.ask("CLUSTER", "MEET", LOOPBACK, other.port, bus)

        def knows_all(server: StoreServer) -> bool:
            nodes = server.ask("CLUSTER", "NODES")
            return str(nodes).count("master") == len(self.servers)

        wait_until("the nodes have met", lambda: all(map(knows_all, self.servers)))
        for primary, replica in zip(primaries, replicas, strict=True):
            replica.ask("CLUSTER", "REPLICATE", primary.ask("CLUSTER", "MYID"))
            # CLUSTER SLOTS leaves out a replica until it has been sent something.
            wait_until("the replica is in step", primary.has_replica)
            primary.ask("FLUSHALL")
        self.await_health()
