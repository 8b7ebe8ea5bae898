"""What Zootable is held to. A time is held against another from the same run; a size, alone."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from loadtest.comparison.bots import beside_bots
from loadtest.comparison.growth import cold_loads, longer_logs, more_tables
from loadtest.comparison.measures import Measure as M
from loadtest.comparison.measures import Readings
from loadtest.comparison.scenarios import busy_tables, crowded_table, many_sockets
from loadtest.comparison.sizes import GAME_BYTES, whole_matches
from loadtest.contenders.boardgame import BOARDGAME, BOARDGAME_DELTA
from loadtest.contenders.colyseus import COLYSEUS
from loadtest.contenders.contender import Contender
from loadtest.contenders.floor import FLOOR
from loadtest.contenders.ours import ZOOTABLE

Scenario = Callable[[Contender, Readings], Awaitable[None]]


class Target(NamedTuple):
    """Our `measure` may be at most `most` times what `rival` has for `against`."""

    measure: M
    most: float | None
    rival: Contender = ZOOTABLE
    against: M | None = None
    """By default, the same measure."""


class Ceiling(NamedTuple):
    measure: M
    most: float


class Row(NamedTuple):
    trials: dict[Scenario, tuple[Contender, ...]]
    targets: tuple[Target | Ceiling, ...]


def beside(scenario: Scenario, *others: Contender) -> dict[Scenario, tuple[Contender, ...]]:
    return {scenario: (ZOOTABLE, *others)}


ROWS = {
    "cpu": Row(
        beside(busy_tables, BOARDGAME, COLYSEUS, FLOOR),
        (Target(M.CPU, 0.65, BOARDGAME), Target(M.CPU, 2, COLYSEUS)),
    ),
    "bytes": Row(
        beside(busy_tables, BOARDGAME, BOARDGAME_DELTA) | beside(whole_matches),
        (
            *(Ceiling(measure, 2200) for measure in GAME_BYTES.values()),
            Target(M.BYTES, None, BOARDGAME),
            Target(M.BYTES, 2 / 3, BOARDGAME_DELTA),
        ),
    ),
    "latency": Row(
        beside(busy_tables, BOARDGAME, COLYSEUS, FLOOR),
        (Target(M.P99, 1, BOARDGAME), Target(M.P99, None, COLYSEUS)),
    ),
    "memory": Row(beside(many_sockets, COLYSEUS), (Target(M.MEMORY, 1, COLYSEUS),)),
    "spectators": Row(
        beside(crowded_table, COLYSEUS, FLOOR),
        (
            Target(M.CROWD_CPU, 1, COLYSEUS),
            # An ack that waited for the broadcast would come about as late as its end.
            Target(M.CROWD_ACK_P50, 1 / 4, against=M.CROWD_SEEN_P50),
        ),
    ),
    "tables": Row(beside(more_tables), (Target(M.MANY_TABLES_CPU, 1.3, against=M.FEW_TABLES_CPU),)),
    "log": Row(beside(longer_logs), (Target(M.LONG_LOG_CPU, 1.3, against=M.SHORT_LOG_CPU),)),
    "load": Row(
        beside(busy_tables) | beside(cold_loads),
        (Target(M.LOAD_CPU, 50, against=M.CPU), Ceiling(M.STORE_BYTES, 8)),
    ),
}

BOTS_ROW = Row(
    beside(beside_bots),
    (
        Target(M.BOTS_ACK_P50, None, against=M.IDLE_ACK_P50),
        Target(M.BOTS_ACK_P99, None, against=M.IDLE_ACK_P99),
    ),
)
