"""What `/metrics` reports. With several workers, prometheus_client sums them through files."""

import os
from pathlib import Path

import psutil
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from zootable_protocol.refusals import Code

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def _gauge(name: str, meaning: str) -> Gauge:
    return Gauge(name, meaning, multiprocess_mode="livesum")


MOVES = Counter("zootable_moves", "Moves stored, by people and by bots")
REFUSALS = Counter("zootable_refusals", "Frames and requests refused", ["code"])
BOT_FALLBACKS = Counter("zootable_bot_fallbacks", "Bot moves made at a lower level", ["cause"])
DROPPED_VIEWERS = Counter("zootable_dropped_viewers", "Sockets dropped for not reading")
ACK_SECONDS = Histogram("zootable_ack_seconds", "From reading a move to its ack", buckets=_SECONDS)
LOOP_LAG = Histogram("zootable_loop_lag_seconds", "How late a timer fires", buckets=_SECONDS)
SOCKETS = _gauge("zootable_sockets", "Open websockets")
MATCHES = _gauge("zootable_matches_in_memory", "Matches loaded")
TASKS = _gauge("zootable_tasks", "asyncio tasks alive")
SUBSCRIPTIONS = _gauge("zootable_subscriptions", "Match channels followed")

# A labelled counter does not exist until it is named, and an alert cannot see its first rise.
for _code in Code:
    REFUSALS.labels(_code)
for _cause in ("busy", "failed"):
    BOT_FALLBACKS.labels(_cause)


def exposition() -> bytes:
    folder = os.environ.get(SHARED_FOLDER_VARIABLE)
    if folder is None:
        return generate_latest(REGISTRY)
    for file in Path(folder).glob("gauge_live*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
