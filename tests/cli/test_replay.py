import json

import pytest

from tests.cli.command import mistake, output


def test_the_match_is_told_in_words_with_names_as_they_are(record, save):
    lines = output("replay", save(record)).splitlines()
    assert lines[0].endswith("opens, with 小美[red], Random 1.")
    assert "The match is over" in lines[-1]


def test_a_seat_is_told_its_secrets_and_a_spectator_is_not(record, save):
    seq, peek = next(
        (n, e) for n, e in enumerate(record["entries"], 1) if e.get("action", [""])[0] == "peek"
    )
    watched = output("replay", save(record), "--at", seq).splitlines()
    played = output("replay", save(record), "--at", seq, "--seat", peek["seat"]).splitlines()
    assert played[: len(watched) - 1] == watched[:-1]
    assert len(played) > len(watched)


def test_json_gives_the_views_at_a_point(record, save):
    end = json.loads(output("replay", save(record), "--json"))
    assert (end["seq"], end["public"]["status"]) == (len(record["entries"]), "finished")
    assert "private" not in end
    start = json.loads(output("replay", save(record), "--json", "--at", 2, "--seat", 1))
    assert (start["seq"], start["public"]["status"]) == (2, "playing")
    assert "game" in start["private"]


def test_a_terminal_without_chinese_still_gets_the_story(record, save):
    assert "\\u5c0f" in output("replay", save(record), env={"PYTHONIOENCODING": "cp1252"})


@pytest.mark.parametrize(("flag", "value"), [("--at", 0), ("--at", 9999), ("--seat", 2)])
def test_a_place_outside_the_match_is_a_mistake(record, save, flag, value):
    assert f"not {value}" in mistake("replay", save(record), flag, value)
