"""`loadtest my-games`."""

import time
from statistics import median

import click
import uvloop

from loadtest.commands.strain import lone_node
from loadtest.faults.nodes import NodeProcess
from loadtest.reports import figure
from zootable_protocol.bodies import MyMatches
from zootable_protocol.client import new_token

FEW = 5
REQUESTS = 300
TARGET_RATIO = 2


@click.command("my-games")
@click.option("--games", type=click.IntRange(FEW, 5000), default=500)
def my_games(games: int) -> None:
    """Time the first page of a player's games, with many games and with five."""

    async def measure() -> list[float]:
        async with lone_node("--no-rate-limits") as node:
            keys = [await _player_with(node, count) for count in (FEW, games)]
            turns = [[await _first_page(node, key) for key in keys] for _ in range(REQUESTS)]
        return [median(times) for times in zip(*turns, strict=True)]

    few, many = uvloop.run(measure())
    verdict = "met" if many <= TARGET_RATIO * few else "not met"
    click.echo(f"{FEW} games: {figure(1000 * few)} ms. {games} games: {figure(1000 * many)} ms.")
    click.echo(f"That is {figure(many / few)}×. The target, at most {TARGET_RATIO}×, is {verdict}.")


async def _player_with(node: NodeProcess, games: int) -> str:
    key = new_token()
    for _ in range(games):
        host = await node.client.create("takenoko", "Host", first=0, token=key)
        await node.client.join(host.match, "Guest")
        await node.client.start(host)
    return key


async def _first_page(node: NodeProcess, key: str) -> float:
    began = time.perf_counter()
    await node.client.request("GET", "/api/me/matches", MyMatches, token=key)
    return time.perf_counter() - began
