import pytest

from zootable.games.zoo import events
from zootable.games.zoo.narration import narrate_row


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (events.Peeked(1, 0, "food-pig"), "小美 sees pig at the food."),
        (
            events.MissionWon(0, 0, "food-monkey-pig-sheep", ("monkey", "pig", "sheep"), 4),
            "Ann wins the mission: monkey, pig and sheep at the food.",
        ),
        (
            events.MissionMissed(0, 0, "nest-pig", lacks=("pig",), extra=("sheep",)),
            "Ann tries pig at the nest. Not yet: pig missing, sheep in the way.",
        ),
    ],
)
def test_cards_are_told_by_their_faces(event, words):
    assert narrate_row(event, ["Ann", "小美"]) == words
