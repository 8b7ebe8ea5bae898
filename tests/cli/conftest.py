import json

import msgspec
import pytest

from zootable.simulation.playing import Plan, play


@pytest.fixture
def record():
    """A finished match as plain JSON, for a test to alter."""
    _, played = play(Plan("safari", ("random", "random"), {}, seed=1), 0)
    plain = json.loads(msgspec.json.encode(played))
    plain["entries"][0]["seats"][0]["name"] = "小美[red]"
    return plain


@pytest.fixture
def save(tmp_path):
    def write(record, name="match.json", encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(record, ensure_ascii=False), encoding)
        return tmp_path / name

    return write
