"""One run against one server: seat the tables, warm up, measure, and check every mirror."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from loadtest.figures import Window
from loadtest.generator import Generator
from loadtest.ramp import knee, ramp
from loadtest.storage import finished_matches, store_bytes_a_match


class Plan(Struct, frozen=True, kw_only=True):
    mode: Literal["rate", "saturate", "ramp"]
    tables: int
    players: int
    spectators: int
    rate: float
    seconds: float
    moves: int
    warm_up: float
    spread: bool
    p99_limit: float


class Outcome(Struct, kw_only=True):
    server: str
    games: list[str]
    plan: Plan
    windows: list[Window]
    generator_limits: list[str | None]
    """For each window: why the generator was the limit, if it was."""
    knee: float | None
    sockets: int
    memory_bytes_a_socket: float | None
    store_bytes_a_match: float | None
    matches_finished: int
    mirrors_checked: int
    machine: dict[str, str] = {}
    versions: dict[str, str] = {}


async def run_plan(
    plan: Plan, generator: Generator, server: str, games: list[str], stage: Callable[[str], None]
) -> Outcome:
    stage("seating")
    memory_before = generator.tree.memory() if generator.tree else 0
    await generator.seat(plan.tables, plan.players, plan.spectators, plan.spread)
    sockets = sum(len(table.viewers) for table in generator.tables)
    memory = (generator.tree.memory() - memory_before) / sockets if generator.tree else None

    async def offer(rate: float) -> Window:
        stage(f"{rate:,.0f} moves a second")
        return await generator.pace(rate, plan.seconds, plan.moves)

    stage("warming up")
    await generator.catch_up()
    if plan.warm_up and plan.mode == "saturate":
        await generator.saturate(plan.warm_up, plan.moves)
    elif plan.warm_up:
        await generator.pace(plan.rate, plan.warm_up, plan.moves)

    match plan.mode:
        case "rate":
            windows = [await offer(plan.rate)]
        case "ramp":
            windows = await ramp(offer, plan.rate, plan.p99_limit)
        case "saturate":
            stage("saturating")
            windows = [await generator.saturate(plan.seconds, plan.moves)]

    stage("checking mirrors")
    await generator.check()
    return Outcome(
        server=server,
        games=games,
        plan=plan,
        windows=windows,
        generator_limits=[window.generator_limit for window in windows],
        knee=knee(windows, plan.p99_limit),
        sockets=sockets,
        memory_bytes_a_socket=memory,
        store_bytes_a_match=store_bytes_a_match(generator, finished_matches(generator)),
        matches_finished=sum(table.finished for table in generator.tables),
        mirrors_checked=sum(len(table.viewers) for table in generator.tables),
    )
