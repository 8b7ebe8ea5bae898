import json

import msgspec
import pytest

from tests.cli.command import mistake, output, shown_on_terminal
from tests.rig.reviews import careless_file, careless_review


@pytest.fixture
def record():
    plain = json.loads(careless_file("touch").read_bytes())
    plain["entries"][0]["seats"][0]["name"] = "小美{card}"
    return plain


def test_json_is_the_review_that_the_server_gives(record, save):
    expected = msgspec.json.encode(careless_review("touch")[1])
    assert output("review", save(record, encoding="utf-16"), "--json").strip() == expected.decode()


def test_one_seat_is_told_its_turns_in_words(record, save):
    _, review = careless_review("touch")
    words = output("review", save(record), "--seat", 0)
    assert "小美{card}, seat 0" in words
    assert "seat 1" not in words
    assert words.count("Better: 小美{card} ") == len(review.seats[0].costliest)
    for turn in (review.turns[index] for index in review.seats[0].costliest):
        assert f"entry {turn.first} gave away {turn.loss:.0%}" in words


def test_a_terminal_gets_a_progress_bar():
    assert "Reviewing turns" in shown_on_terminal("review", careless_file("touch"))


def test_a_seat_outside_the_match_and_an_unfinished_record_are_mistakes(record, save):
    assert "not 3" in mistake("review", save(record), "--seat", 3)
    del record["entries"][-1]
    assert "before the match is finished" in mistake("review", save(record))
