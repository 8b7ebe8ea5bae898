"""Who is calling, which page sent them, and at what address a guest can reach this server."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import psutil
from starlette.datastructures import Headers

from zootable.web.config import Config
from zootable_protocol.refusals import Code, Refusal

_HOST = re.compile(r"[\w.-]+(:\d+)?|\[[0-9a-fA-F:.]+\](:\d+)?", re.ASCII)
_NOT_THE_HOME_NETWORK = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_FORWARDED = frozenset(("x-forwarded-for", "x-forwarded-host", "x-forwarded-proto"))
_WIFI_FIRST = ip_network("192.168.0.0/16")

Reach = Literal["computer", "network", "public"]


class Invitation(NamedTuple):
    reach: Reach
    url: str | None
    """None when the address that the caller used is the one to pass on."""


def caller_of(config: Config, peer: str, headers: Headers) -> str:
    """Whom to charge for a request: the nearest hop that is not a trusted proxy."""
    hops = ",".join(headers.getlist("x-forwarded-for")).split(",")
    while hops and _is_trusted(config, peer) and (hop := hops.pop().strip()):
        peer = _without_port(hop)
    address = _parse(peer)
    if address is None:
        return peer[:64]  # A name that a proxy gave in place of the address.
    if isinstance(address, IPv6Address):
        # One home has a whole /64, so its single addresses cost nothing.
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def host_of(config: Config, peer: str, headers: Headers) -> str:
    """The host in the browser's address bar, safe to repeat in a header or a page."""
    forwarded = _is_trusted(config, peer) and headers.get("x-forwarded-host")
    host = (forwarded or headers.get("host", "")).partition(",")[0].strip()
    return host.lower() if _HOST.fullmatch(host) else "localhost"


def base_url(config: Config, peer: str, headers: Headers) -> str:
    secure = _is_trusted(config, peer) and headers.get("x-forwarded-proto", "").startswith("https")
    return config.public_url or f"http{'s' * secure}://{host_of(config, peer, headers)}/"


def check_host(config: Config, peer: str, headers: Headers) -> None:
    """Keep out a site that has pointed its own name at this computer, which is DNS rebinding."""
    if _reach(bracketed(config.host)) != "computer" or listens_everywhere(config.host):
        return
    name = _without_port(headers.get("host", "localhost").lower()).removesuffix(".")
    is_proxied = _is_trusted(config, peer) and not _FORWARDED.isdisjoint(headers.keys())
    # A proxy may also send its own name for us, which has no dot.
    is_public = config.public_host and (
        name == _without_port(config.public_host) or "." not in name
    )
    if not (_parse(name) or _reach(name) == "computer" or is_proxied or is_public):
        message = (
            "This server does not go by that name. Behind a tunnel or a proxy, set --public-url."
        )
        raise Refusal(Code.BAD_HOST, message)


def check_origin(config: Config, peer: str, headers: Headers) -> None:
    """Keep other sites' pages from acting through a visitor's browser. Programs send no Origin."""
    origin = headers.get("origin")
    own = (host_of(config, peer, headers), config.public_host)
    if origin is not None and origin.lower().partition("://")[2] not in own:
        message = "This page is not the server's own. Behind a proxy, set --public-url."
        raise Refusal(Code.BAD_ORIGIN, message)


def invitation(config: Config, asked_host: str = "localhost") -> Invitation:
    if config.public_url:
        return Invitation(_reach(urlsplit(config.public_url).netloc), config.public_url)
    if (reach := _reach(asked_host)) != "computer":
        return Invitation(reach, None)
    if config.in_container:
        return Invitation("computer", None)
    host = _home_address() if listens_everywhere(config.host) else config.host
    if host is None or (reach := _reach(bracketed(host))) == "computer":
        return Invitation("computer", None)
    return Invitation(reach, f"http://{bracketed(host)}:{config.port}/")


def listens_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _reach(netloc: str) -> Reach:
    name = _without_port(netloc)
    if address := _parse(name):
        if address.is_loopback or address.is_unspecified:
            return "computer"
        return "public" if address.is_global else "network"
    if name == "localhost" or name.endswith(".localhost"):
        return "computer"
    return "network" if "." not in name or name.endswith(_HOME_SUFFIXES) else "public"


def _without_port(netloc: str) -> str:
    if netloc.startswith("["):
        return netloc[1:].partition("]")[0]
    return netloc.partition(":")[0] if netloc.count(":") == 1 else netloc


def _home_address() -> str | None:
    """This computer's address on the network that the family's phones are likeliest to be on."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and not name.startswith(_NOT_THE_HOME_NETWORK)
        if address.family == socket.AF_INET
    ]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: (address not in _WIFI_FIRST, not address.is_private))
    return str(usable[0]) if usable else None


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_trusted(config: Config, peer: str) -> bool:
    address = _parse(peer) if config.trusted_proxies else None
    return address is not None and any(address in network for network in config.trusted_proxies)
