"""Everything that a comparison reads off a server."""

from dataclasses import dataclass, field
from enum import StrEnum

from loadtest.figures import Window


class Measure(StrEnum):
    CPU = "CPU ms a move, saturated"
    STORE_CPU = "of which the store"
    RATE = "moves a second, saturated"
    BYTES = "bytes a move, all sockets"
    TAKENOKO_BYTES = "bytes a move, whole matches of Takenoko"
    SAFARI_BYTES = "bytes a move, whole matches of Safari"
    TOUCH_BYTES = "bytes a move, whole matches of Touch, lumps aside"
    LUMP_BYTES = "bytes of lumps a move of Touch"
    P50 = "p50 ms to the last viewer, 500 moves a second"
    P99 = "p99 ms to the last viewer, 500 moves a second"
    ACK_P99 = "p99 ms to the ack, 500 moves a second"
    PACED_CPU = "CPU ms a move, 500 moves a second"
    MEMORY = "KB a socket, 10,000 sockets"
    CROWD_CPU = "CPU ms a move, 1,000 spectators"
    LONE_SEEN_P50 = "p50 ms to the last of 1,000 spectators, one move at a time"
    LONE_ACK_P50 = "p50 ms to the ack, 1,000 spectators, one move at a time"
    CROWD_SEEN_P50 = "p50 ms to the last of 1,000 spectators"
    CROWD_ACK_P50 = "p50 ms to the ack, 1,000 spectators"
    CROWD_ACK_P99 = "p99 ms to the ack, 1,000 spectators"
    FEW_TABLES_CPU = "CPU ms an opening move, 100 tables"
    MANY_TABLES_CPU = "CPU ms an opening move, 1,000 tables"
    SHORT_LOG_CPU = "CPU ms a move, logs of about 200 entries"
    LONG_LOG_CPU = "CPU ms a move, logs of about 2,000 entries"
    LOAD_CPU = "CPU ms to load a finished match"
    ENTRIES = "entries in a finished match"
    STORE_BYTES = "KB of the store's memory a finished match"
    IDLE_ACK_P50 = "p50 ms to the ack, idle server"
    IDLE_ACK_P99 = "p99 ms to the ack, idle server"
    BOTS_ACK_P50 = "p50 ms to the ack, beside ten tables of hard bots"
    BOTS_ACK_P99 = "p99 ms to the ack, beside ten tables of hard bots"
    BOT_MOVES = "bots' moves a second meanwhile"
    BOT_CORES = "cores busy meanwhile"


@dataclass
class Readings:
    """One server's, in one round of one scenario."""

    values: dict[Measure, float] = field(default_factory=dict)
    limited: list[Measure] = field(default_factory=list)
    """Those taken while the generator was the limit."""
    disturbed: list[Measure] = field(default_factory=list)
    """Those taken while other programs were busy."""

    def take(self, window: Window | None, values: dict[Measure, float]) -> None:
        self.values |= values
        if window and window.generator_limit:
            self.limited += values
        if window and window.disturbed:
            self.disturbed += values
