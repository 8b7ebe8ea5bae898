"""What one timed window measured."""

import os
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, Self

from msgspec import Struct

BUSY_CORE = 0.9
LATE_MILLISECONDS = 5.0
DISTURBING_CORES = 0.25


class Cpu(NamedTuple):
    """Seconds, user and system."""

    server: float
    store: float

    def since(self, earlier: "Cpu") -> "Cpu":
        return Cpu(self.server - earlier.server, self.store - earlier.store)


class Latency(Struct, frozen=True):
    """Milliseconds."""

    p50: float
    p99: float
    worst: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> Self:
        ranked = sorted(seconds) or [0.0]
        return cls(*(ranked[ceil(len(ranked) * share) - 1] * 1000 for share in (0.5, 0.99, 1)))


class Window(Struct, frozen=True, kw_only=True):
    offered_rate: float | None
    """Absent when saturated."""
    seconds: float
    moves: int
    unsent: int
    """Moves that fell due but found no table ready. Their wait so far counts as latency."""
    moves_a_second: float
    to_last_viewer: Latency
    to_ack: Latency
    server_cpu_ms_a_move: float | None
    store_cpu_ms_a_move: float | None
    bytes_a_move: float
    generator_load: float
    """The share of one core that the generator used."""
    generator_lateness: Latency
    """From when a move fell due until the generator noticed. It is part of the latencies."""
    other_load: float | None = None
    """The cores that other programs on this machine used meanwhile."""

    @property
    def disturbed(self) -> bool:
        """Whether others took so much of the machine that the latencies are not to be trusted."""
        return (self.other_load or 0) > DISTURBING_CORES * max(1, (os.cpu_count() or 2) / 2)

    @property
    def cpu_ms_a_move(self) -> float:
        return (self.server_cpu_ms_a_move or 0) + (self.store_cpu_ms_a_move or 0)

    @property
    def generator_limit(self) -> str | None:
        """Why the rate and the latencies tell of the generator more than of the server."""
        if self.generator_load > BUSY_CORE:
            return f"it used {self.generator_load:.0%} of its core"
        late = self.generator_lateness.p99
        if late > LATE_MILLISECONDS and late > self.to_last_viewer.p99 / 2:
            return f"it ran {late:.0f} ms late at p99"
        return None

    def kept_up(self, p99_limit: float) -> bool:
        return not self.unsent and self.to_last_viewer.p99 <= p99_limit
