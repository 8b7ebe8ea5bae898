"""How much of the store's memory a finished match takes."""

from collections.abc import Sequence

from redis import Redis

from loadtest.contenders.ours import ZootableTable
from loadtest.generator import Generator

SAMPLE = 50


def finished_matches(generator: Generator) -> list[ZootableTable]:
    return [each for each in generator.tables if isinstance(each, ZootableTable) and each.finished]


def store_bytes_a_match(generator: Generator, tables: Sequence[ZootableTable]) -> float | None:
    """By the store's own account. None without a finished match, or a store that we can see."""
    path = generator.tree and generator.tree.store_socket()
    if not path or not tables:
        return None
    codes = [table.match.encode() for table in tables[:SAMPLE]]
    with Redis(unix_socket_path=path) as store:
        keys = [key for key in store.scan_iter(count=1000) if any(code in key for code in codes)]
        total: int = sum(store.memory_usage(key, samples=0) or 0 for key in keys)
    return total / len(codes)
