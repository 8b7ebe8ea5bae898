from pathlib import Path
from random import Random

import pytest

from zootable.offline import Match
from zootable.simulation.bot_file import BotFile
from zootable.simulation.playing import Plan, play

EXAMPLE = Path(__file__).parents[2] / "examples" / "search_bot.py"


def test_its_search_beats_random_play():
    outcome, _ = play(Plan("safari", (str(EXAMPLE), "random"), {}, seed=1), 0)
    mine, theirs = outcome.result.scores
    assert mine > theirs + 5


@pytest.mark.parametrize(("game", "players"), [("takenoko", 2), ("touch", 3)])
def test_it_plays_the_other_games(game, players):
    bot, match = BotFile(str(EXAMPLE)), Match.start(game, players)
    for move in range(8):
        match.play(bot.choose(match.sight(match.turn), Random(move)))
    assert sum(event["type"] == "turn" for event in match.sight(0).events) > 1


def test_it_is_short():
    assert len(EXAMPLE.read_text().splitlines()) < 60
