"""Where a server is."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Self, TypeVar
from urllib.parse import urlsplit

from loadtest.errors import LoadError

Connection = TypeVar("Connection", bound=asyncio.Protocol)


class Address(NamedTuple):
    host: str
    port: int
    secure: bool = False
    base: str = ""
    """The sub-path under which a proxy serves it."""

    @classmethod
    def parse(cls, url: str) -> Self:
        problem = LoadError(f"{url!r} is not a URL such as http://HOST:PORT")
        try:
            parts = urlsplit(url.strip())
            port = parts.port
        except ValueError:
            raise problem from None
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise problem
        secure = parts.scheme == "https"
        return cls(parts.hostname, port or (443 if secure else 80), secure, parts.path.rstrip("/"))

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    async def connect(self, protocol: Callable[[], Connection]) -> Connection:
        loop = asyncio.get_running_loop()
        try:
            _, connection = await loop.create_connection(
                protocol, self.host, self.port, ssl=self.secure or None
            )
        except OSError as error:
            raise LoadError(f"cannot connect to {self.authority}: {error}") from None
        return connection
