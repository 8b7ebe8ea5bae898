"""What the operator chose, as each worker process receives it."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from urllib.parse import urlsplit

MAX_STORE_MIB = 2048


@dataclass(frozen=True, kw_only=True)
class Config:
    store_url: str = field(repr=False)
    host: str
    port: int
    workers: int = 1
    public_url: str | None = None
    """With a trailing slash."""
    in_container: bool = False
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    passphrase: str | None = field(default=None, repr=False)
    wait_replicas: int = 0
    store_is_cluster: bool = False
    """Known beforehand, since a worker that failed to start would stop the whole server."""
    retention_days: int | None = None
    push_hosts: tuple[str, ...] = ()
    """Origins to which alerts may go, beside the known push services."""
    max_store_mib: int = MAX_STORE_MIB
    json_logs: bool = False

    @property
    def public_host(self) -> str | None:
        """The public URL's host and port, as a browser writes them: in punycode."""
        if self.public_url is None:
            return None
        return urlsplit(self.public_url).netloc.lower().encode("idna").decode()
