"""Takes each command to the server that has its key, in one Redis or in a cluster."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import (
    AskError,
    MovedError,
    NoScriptError,
    OutOfMemoryError,
    RedisError,
    ResponseError,
)

from zootable.store.pipeline import Command, Pipeline, StoreUnavailable

Address = tuple[str, int] | None
"""A cluster node, or None for the server in the URL."""

EMBEDDED_CLIENT = "zootable-embedded"
"""The `client_name` in the embedded store's URL."""

_MAX_REDIRECTS = 5
_REFRESH_INTERVAL = 0.5
_FIXED_OPTIONS = {"protocol": 2, "socket_timeout": None, "decode_responses": False}


class Script:
    """Lua that touches one key, so that it also runs while that key's slot migrates."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Router:
    def __init__(self, url: str, replicas: int = 0) -> None:
        try:
            self._options: dict[str, Any] = {**parse_url(url), **_FIXED_OPTIONS}
            self.connection(None)
        except (ValueError, TypeError, RedisError):
            # The cause may quote the URL, and so its password.
            raise StoreUnavailable(
                "its URL is not valid, or has an option that is unknown"
            ) from None
        self._host: str = self._options.get("host", "localhost")
        self.replicas = replicas
        self.on_new_owners: Callable[[], None] = lambda: None
        self._pipelines: dict[Address, Pipeline] = {}
        self._owners: list[Address] = []
        """Each slot's primary. Empty unless the store is a cluster."""
        self._known: set[Address] = {None}
        self._refresh: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if (await self.hello(None))["mode"] == "cluster":
            if "path" in self._options:
                raise StoreUnavailable("it is a cluster, which needs a redis:// or rediss:// URL")
            self._set_slots(await self.ask(None, ("CLUSTER", "SLOTS")))

    async def resume(self, is_cluster: bool) -> None:
        """Start on a store that has been examined before, and may be away just now."""
        if is_cluster:
            self._owners = [None] * REDIS_CLUSTER_HASH_SLOTS
            with suppress(StoreUnavailable):  # The first redirect starts a refresh.
                self._set_slots(await self.ask(None, ("CLUSTER", "SLOTS")))

    async def close(self) -> None:
        if self._refresh is not None:
            self._refresh.cancel()
        self._owners = []  # So that a command that fails now starts no new refresh.
        await asyncio.gather(*(pipeline.close() for pipeline in self._pipelines.values()))

    @property
    def is_cluster(self) -> bool:
        return bool(self._owners)

    @property
    def primaries(self) -> set[Address]:
        return set(self._owners) or {None}

    def owner(self, key: str) -> Address:
        return self._owners[key_slot(key.encode())] if self._owners else None

    def connection(self, address: Address) -> AbstractConnection:
        options = self._options.copy()
        if address is not None:
            options["host"], options["port"] = address
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
        return connection

    async def ask(self, address: Address, command: Command, replicate: bool = False) -> Any:
        """Send a command that has no key to one server."""
        reply = await self._pipeline(address).send(command, replicate, asking=False)
        if isinstance(reply, Exception):
            self.refresh_slots()
            raise self._unavailable(reply)
        return reply

    async def hello(self, address: Address) -> dict[str, str]:
        """A server's version, mode and role. Unlike `INFO`, this is open to every user."""
        reply = await self.ask(address, ("HELLO", 2))
        pairs = zip(reply[::2], reply[1::2], strict=True)
        return {name.decode(): value.decode() for name, value in pairs if isinstance(value, bytes)}

    async def scan(self, pattern: str) -> AsyncIterator[bytes]:
        """Each key that matches, once."""
        seen: set[bytes] = set()
        for primary in self.primaries:
            cursor = None
            while cursor != b"0":
                scan = ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 500)
                cursor, found = await self.ask(primary, scan)
                for key in set(found) - seen:
                    seen.add(key)
                    yield key

    async def run(
        self, script: Script, key: str, *args: str | bytes | int, replicate: bool = False
    ) -> Any:
        return await self.call(key, ("EVALSHA", script.sha, 1, key, *args), replicate, script)

    async def call(
        self, key: str, command: Command, replicate: bool = False, script: Script | None = None
    ) -> Any:
        """Send a command to its key's server. It is sent again only if it surely did not run."""
        address, asking = self.owner(key), False
        for _ in range(_MAX_REDIRECTS):
            reply = await self._pipeline(address).send(command, replicate, asking)
            if not isinstance(reply, Exception):
                return reply
            if isinstance(reply, NoScriptError) and script is not None:
                command = ("EVAL", script.source, *command[2:])
            elif isinstance(reply, AskError) and self._owners:
                address = (reply.host or self._host, reply.port)
                asking = not isinstance(reply, MovedError)
                if not asking:
                    self._owners[reply.slot_id] = address
                    self.refresh_slots()
            else:
                break
        self.refresh_slots()
        raise self._unavailable(reply)

    def refresh_slots(self) -> None:
        """Something failed, so ask in the background who owns the slots now."""
        if self._owners and (self._refresh is None or self._refresh.done()):
            self._refresh = asyncio.create_task(self._fetch_slots())

    def _unavailable(self, reply: Exception) -> StoreUnavailable:
        cause = str(reply)
        # On a full disk, the embedded store's supervisor has it refuse writes in this way.
        is_held = "NOREPLICAS" in cause and self._options.get("client_name") == EMBEDDED_CLIENT
        if is_held or "No space left on device" in cause or "quota exceeded" in cause:
            public = "The server cannot save anything: the disk is full."
            return StoreUnavailable("the disk is full" + ("" if is_held else f": {cause}"), public)
        if isinstance(reply, OutOfMemoryError):
            return StoreUnavailable(cause, "The server cannot save anything: its store is full.")
        return StoreUnavailable(cause)

    def _pipeline(self, address: Address) -> Pipeline:
        if address not in self._pipelines:
            self._pipelines[address] = Pipeline(self.connection(address), self.replicas)
        return self._pipelines[address]

    async def _fetch_slots(self) -> None:
        """The first node to answer is believed; a wrong one is corrected by its redirects."""
        replies = []
        for address in self._known:
            with suppress(StoreUnavailable):
                replies.append(self._pipeline(address).send(("CLUSTER", "SLOTS"), False, False))
        for next_reply in asyncio.as_completed(replies):
            slots = await next_reply
            if slots and not isinstance(slots, StoreUnavailable | ResponseError):
                self._set_slots(slots)
                break
        await asyncio.sleep(_REFRESH_INTERVAL)

    def _set_slots(self, slots: list[Any]) -> None:
        owners = self._owners or [None] * REDIS_CLUSTER_HASH_SLOTS
        self._known = {None}
        for first, last, *nodes in slots:
            addresses = [((n[0] or b"").decode() or self._host, n[1]) for n in nodes]
            owners[first : last + 1] = [addresses[0]] * (last + 1 - first)
            self._known.update(addresses)
        self._owners = owners
        self.on_new_owners()
