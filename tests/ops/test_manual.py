"""docs/operations.md lists every flag, limit, metric and log event, with today's values."""

import re
from pathlib import Path

import pytest
from prometheus_client import Counter
from prometheus_client.metrics import MetricWrapperBase

from zootable.cli.serve import serve
from zootable.club import limits as club_limits
from zootable.match.parsing import MAX_DEPTH
from zootable.match.state import MAX_ENTRIES
from zootable.match.verify import MAX_RECORD_BYTES
from zootable.node import limits, metrics
from zootable_protocol.terms import MAX_NAME

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "operations.md").read_text("utf-8")
ROWS = {name: rest.split(" | ") for name, rest in re.findall(r"(?m)^\| `([\w-]+)` \| (.*)", PAGE)}
UNITS = {"": 1, "s": 1, "days": 24 * 3600, "KiB": 2**10, "MiB": 2**20}
LIMITS = {name: value for name, value in vars(limits).items() if re.fullmatch("[A-Z][A-Z_]+", name)}
LIMITS |= {
    "MAX_ENTRIES": MAX_ENTRIES,
    "MAX_RECORD_BYTES": MAX_RECORD_BYTES,
    "MAX_DEPTH": MAX_DEPTH,
    "MAX_NAME": MAX_NAME,
}
LIMITS |= {name: value for name, value in vars(club_limits).items() if name.isupper()}


def amount(cell):
    number, _, unit = cell.partition(" ")
    return int(number.replace(",", "")) * UNITS[unit]


def test_the_flags_are_those_of_serve():
    assert {name for name in ROWS if name.startswith("--")} == {o.opts[0] for o in serve.params}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_stands_with_its_value(name):
    limit = LIMITS[name]
    values = [limit.burst, limit.a_minute] if isinstance(limit, limits.Rate) else [limit]
    assert [amount(cell) for cell in ROWS[name][: len(values)]] == values


def test_the_metrics_are_those_reported():
    reported = {
        metric.describe()[0].name + "_total" * isinstance(metric, Counter)
        for metric in vars(metrics).values()
        if isinstance(metric, MetricWrapperBase)
    }
    assert {name for name in ROWS if name.startswith("zootable_")} == reported


def test_every_log_event_is_explained():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "server").rglob("*.py"))
    events = set(re.findall(r'logger\.(?:info|warning|error|exception)\(\s*"(\w+)"', source))
    assert events
    assert {event for event in events if f"`{event}`" not in PAGE} == set()
