"""`zootable serve`."""

import errno
import socket
import sys
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import click
import segno
import structlog

from zootable.cli.maintenance import run_at
from zootable.cli.public_url import check_public_url, remember_address
from zootable.cli.store_options import Command, store_options, store_url
from zootable.node.push.address import named_origin
from zootable.store.connect import Store
from zootable.web import addresses, runner
from zootable.web.config import Config
from zootable.web.log_lines import configure_logging

logger = structlog.get_logger()


def _check_proxies(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(text, strict=False) for text in _words(given))
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def _check_push_hosts(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, ...]:
    try:
        return tuple(map(named_origin, _words(given)))
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


def _words(given: tuple[str, ...]) -> list[str]:
    return ",".join(given).replace(",", " ").split()


def _option(flag: str, **settings: Any) -> Callable[[Command], Command]:
    variable = "ZOOTABLE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **settings)


@click.command()
@_option("--host", default="127.0.0.1", help="Where to listen. 0.0.0.0 lets the home network in.")
@_option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@store_options
@_option("--workers", type=click.IntRange(1, 256), default=1, help="Server processes.")
@_option(
    "--public-url",
    metavar="URL",
    callback=check_public_url,
    help="The address that guests use, behind a proxy or a tunnel.",
)
@_option(
    "--in-container",
    is_flag=True,
    help="Keep this machine's own addresses out of invitations, since guests cannot reach them.",
)
@_option(
    "--trusted-proxy",
    metavar="CIDR",
    multiple=True,
    callback=_check_proxies,
    help="Believe X-Forwarded-* from this address or network. May be repeated.",
)
@_option("--passphrase", help="Ask for this before making, forking or importing a match.")
@_option(
    "--wait-replicas",
    type=click.IntRange(0, 16),
    default=0,
    help="Acknowledge a move only once this many replicas have it.",
)
@_option(
    "--retention-days",
    type=click.IntRange(min=1),
    help="Delete matches untouched for this long, instead of keeping them for ever.",
)
@_option(
    "--max-store-mib",
    type=click.IntRange(min=1),
    default=Config.max_store_mib,
    help="Refuse new tables once the store takes this much memory.",
)
@_option(
    "--push-host",
    metavar="HOST",
    multiple=True,
    callback=_check_push_hosts,
    help="Send turn alerts to this push service too. May be repeated.",
)
@_option("--no-rate-limits", is_flag=True, help="Lift the limits on rates and addresses.")
@_option(
    "--log-format",
    type=click.Choice(["auto", "text", "json"]),
    default="auto",
    help="auto is text on a terminal, else JSON.",
)
def serve(
    host: str,
    port: int,
    data: Path,
    redis: str | None,
    workers: int,
    public_url: str | None,
    in_container: bool,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    passphrase: str | None,
    wait_replicas: int,
    retention_days: int | None,
    max_store_mib: int,
    push_host: tuple[str, ...],
    no_rate_limits: bool,
    log_format: str,
) -> None:
    """Serve the games and the browser client."""
    if wait_replicas and not redis:
        raise click.UsageError("--wait-replicas needs --redis: the embedded store has no replica.")
    json_logs = log_format == "json" or (log_format == "auto" and not sys.stderr.isatty())
    configure_logging(json_logs)
    with store_url(data, redis) as url, _listen(host, port) as listener:
        is_cluster = bool(redis) and run_at(url, _examine, wait_replicas)
        config = Config(
            store_url=url,
            host=host,
            port=listener.getsockname()[1],
            workers=workers,
            public_url=public_url,
            in_container=in_container,
            rate_limits=not no_rate_limits,
            trusted_proxies=trusted_proxy,
            passphrase=passphrase or None,
            wait_replicas=wait_replicas,
            store_is_cluster=is_cluster,
            retention_days=retention_days,
            max_store_mib=max_store_mib,
            push_hosts=push_host,
            json_logs=json_logs,
        )
        address = addresses.invitation(config).url or _own_address(config)
        run_at(url, lambda store: remember_address(store, address))
        _welcome(config, None if redis else data)
        if not runner.run(config, listener):
            raise click.ClickException("The server could not start. The lines above say why.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return runner.listen(host, port)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. Choose another with --port."
        else:
            cause = f"Cannot listen on {host} port {port}: {getattr(error, 'strerror', error)}."
        raise click.ClickException(cause) from None


async def _examine(store: Store) -> bool:
    """Warn of how the store could lose a move, and of rights that we lack. Is it a cluster?"""
    for risk in await store.risks():
        logger.warning("store_not_durable", risk=risk)
    for missing in await store.missing_rights():
        logger.warning("store_lacks_rights", reason=missing)
    return store.is_cluster


def _own_address(config: Config) -> str:
    host = "127.0.0.1" if addresses.listens_everywhere(config.host) else config.host
    return f"http://{addresses.bracketed(host)}:{config.port}/"


def _welcome(config: Config, data: Path | None) -> None:
    click.echo(f"Zootable is ready. Open {_own_address(config)}")
    if data is not None:
        click.echo(f"Matches are kept in {data}")
    reach, url = addresses.invitation(config)
    if url is not None:
        who = {
            "computer": "On this computer",
            "network": "On the same network",
            "public": "From anywhere",
        }
        click.echo(f"{who[reach]}, guests open {url} or scan:")
        segno.make_qr(url).terminal(compact=True, border=2)
    elif config.in_container:
        click.echo("To invite guests, open it by this computer's network address, not 127.0.0.1.")
    elif addresses.listens_everywhere(config.host):
        click.echo("This computer is on no network, so only it can connect.")
    else:
        click.echo("Only this computer can connect. To let the home network in, add --host 0.0.0.0")
    click.echo("Ctrl-C stops the server. Matches go on at the next start.")
