"""Puts the trials in interleaved order, and gathers their readings."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from loadtest.comparison.measures import Measure, Readings
from loadtest.comparison.scenarios import busy_tables
from loadtest.comparison.targets import Row, Scenario
from loadtest.contenders.contender import Contender
from loadtest.contenders.ours import ZOOTABLE, zootable


class Trial(NamedTuple):
    round: int
    scenario: Scenario
    contender: Contender

    def __str__(self) -> str:
        scenario = self.scenario.__name__.replace("_", " ")
        return f"round {self.round}, {scenario}: {self.contender.name}"


class Series(Struct):
    """One measure of one server."""

    rounds: list[float] = []
    generator_limited: int = 0
    """In how many rounds the generator was the limit."""
    disturbed: int = 0
    """In how many rounds other programs were busy."""

    @property
    def median(self) -> float:
        return median(self.rounds)


class Comparison(Struct):
    rounds: int
    machine: dict[str, str]
    versions: dict[str, str]
    figures: dict[Measure, dict[str, Series]] = {}

    def find(self, measure: Measure, server: str) -> Series | None:
        return self.figures.get(measure, {}).get(server)

    def add(self, server: str, readings: Readings) -> None:
        for measure, value in readings.values.items():
            series = self.figures.setdefault(measure, {}).setdefault(server, Series())
            series.rounds.append(value)
            series.generator_limited += measure in readings.limited
            series.disturbed += measure in readings.disturbed


def schedule(rows: Sequence[Row], rounds: int, advice: bool, alone: bool) -> list[Trial]:
    """Rivals run back to back, and in each round another goes first."""
    fields: dict[Scenario, list[Contender]] = {}
    for row in rows:
        for scenario, contenders in row.trials.items():
            field = fields.setdefault(scenario, [])
            field += [c for c in contenders if c not in field and (c is ZOOTABLE or not alone)]
    if not advice:
        fields.setdefault(busy_tables, [ZOOTABLE]).insert(1, zootable(advice=False))
    return [
        Trial(number + 1, scenario, field[(place + number) % len(field)])
        for number in range(rounds)
        for scenario, field in fields.items()
        for place in range(len(field))
    ]


async def take_readings(trial: Trial, comparison: Comparison) -> None:
    readings = Readings()
    await trial.scenario(trial.contender, readings)
    comparison.add(trial.contender.name, readings)
