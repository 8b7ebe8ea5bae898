"""The arithmetic between a measurement and its verdict."""

import os

import pytest
from msgspec.structs import replace

from loadtest.comparison.measures import Measure, Readings
from loadtest.comparison.report import figure_rows, markdown, plot, target_rows
from loadtest.comparison.rounds import Comparison, schedule
from loadtest.comparison.targets import ROWS
from loadtest.figures import Latency, Window
from loadtest.ramp import knee, ramp


def window(rate=500, p99=0.001, load=0.2, late=0.0):
    return Window(
        offered_rate=rate,
        seconds=1,
        moves=rate,
        unsent=0,
        moves_a_second=rate,
        to_last_viewer=Latency.of([p99]),
        to_ack=Latency.of([p99]),
        server_cpu_ms_a_move=0.2,
        store_cpu_ms_a_move=0.1,
        bytes_a_move=1000,
        generator_load=load,
        generator_lateness=Latency.of([late]),
    )


def comparison_of(measure, rounds_by_server):
    comparison = Comparison(3, {}, {})
    for server, rounds in rounds_by_server.items():
        for value in rounds:
            comparison.add(server, Readings({measure: value}))
    return comparison


def test_percentiles_are_by_nearest_rank():
    assert Latency.of(range(200, 0, -1)) == Latency(p50=100_000, p99=198_000, worst=200_000)


def test_the_generator_owns_up_when_it_is_busy_or_late():
    assert window().generator_limit is None
    assert "97%" in window(load=0.97).generator_limit
    assert "20 ms late" in window(p99=0.025, late=0.02).generator_limit
    assert window(p99=0.5, late=0.02).generator_limit is None


def test_a_figure_from_a_busy_machine_is_marked():
    comparison, readings = Comparison(1, {}, {}), Readings()
    readings.take(replace(window(), other_load=0.05), {Measure.P50: 1})
    readings.take(replace(window(), other_load=os.cpu_count() / 2), {Measure.P99: 2})
    comparison.add("Zootable", readings)

    assert [row[1] for row in figure_rows(comparison)[1:]] == ["1.00", "2.00 ‡"]


@pytest.mark.parametrize(("capacity", "expected"), [(2900, 2750), (100, None), (10**9, None)])
async def test_a_ramp_closes_in_on_the_knee(capacity, expected):
    async def offer(rate):
        return window(rate, p99=0.01 if rate <= capacity else 1)

    assert knee(await ramp(offer, 500, p99_limit=100), p99_limit=100) == expected


def test_a_verdict_comes_from_the_medians(tmp_path):
    rounds = {"Zootable": [9, 0.4, 0.3], "boardgame.io": [1, 0.8, 1.1], "Colyseus": [0.1, 0.1, 9]}
    comparison = comparison_of(Measure.CPU, rounds)

    verdicts = [row[2:] for row in target_rows(comparison, [ROWS["cpu"]])[1:]]

    assert verdicts == [
        ["boardgame.io", "1.00", "0.400×", "≤ 0.65×", "met"],
        ["Colyseus", "0.100", "4.00×", "≤ 2×", "not met"],
    ]
    assert "| 0.400 (0.300–9.00) |" in markdown(comparison, [ROWS["cpu"]])
    plot(comparison, tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_each_round_begins_with_another_server():
    trials = schedule([ROWS["spectators"]], rounds=3, advice=True, alone=False)

    assert len({trial.contender.name for trial in trials[::3]}) == 3
    assert [trial.round for trial in trials] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
