"""What one line of Safari does that another does not. Each reason is read off the two lines."""

from zootable.bots.safari.codes import CARD
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.events import RanOut, TokenTaken
from zootable.games.safari.scoring import friend_points
from zootable.games.safari.state import PIPS
from zootable.games.zoo.missions import Card
from zootable.reviewers.interface import Line
from zootable.reviewers.safari.worth import position_in
from zootable.reviewers.zoo.explanation import ROW_REASONS, guarding, looking, preparing, winning
from zootable_protocol.review import Why

REASONS = ROW_REASONS | {
    "end_ahead": "ends the game, and wins",
    "end_later": "does not end the game without winning it",
    "take_token": "takes a token",
    "collect_friend": "leaves the friends in the car worth {points} more",
    "roll_dice": "rolls the dice",
    "draw_animal": "draws an animal into the car",
}

SafariLine = Line[SafariSight]


def explain(line: SafariLine, other: SafariLine) -> Why | None:
    return (
        _ending(line, other)
        or winning(line, other)
        or _points(line, other)
        or guarding(line, other, _ease)
        or preparing(line, other, _ease)
        or looking(line, other, _matches)
        or _setting_off(line, other)
    )


def _ending(line: SafariLine, other: SafariLine) -> Why | None:
    def leads(each: SafariLine) -> bool:
        scores = position_in(each.end).scores()
        return scores[each.end.seat] == max(scores)

    ends, other_ends = bool(line.events(RanOut)), bool(other.events(RanOut))
    if ends and not other_ends and leads(line):
        return Why("end_ahead")
    return Why("end_later") if other_ends and not ends and not leads(other) else None


def _points(line: SafariLine, other: SafariLine) -> Why | None:
    mine, instead = (each.end.public.players[each.end.seat] for each in (line, other))
    more = friend_points(mine.car, mine.friend) - friend_points(instead.car, mine.friend)
    if more > 0 and not (line.is_open and line.moves[-1][0] == "roll"):
        return Why("collect_friend", kind=mine.friend, points=more)
    # The only drive that leaves a line open is one to a start.
    takes = line.events(TokenTaken) or (line.is_open and line.moves[-1][0] == "drive")
    return Why("take_token") if takes and not other.events(TokenTaken) else None


def _setting_off(line: SafariLine, other: SafariLine) -> Why | None:
    for verb, name in (("roll", "roll_dice"), ("draw", "draw_animal")):
        if line.has(verb) and not other.has(verb):
            return Why(name)
    return None


def _matches(sight: SafariSight, card: Card) -> bool:
    return CARD[card] in position_in(sight).places


def _ease(sight: SafariSight, seat: int, card: Card) -> int:
    """The faces of a die with which the card would match."""
    position = position_in(sight)
    faces = (position.drives(seat, pips) for pips in range(1, PIPS + 1))
    return sum(any(CARD[card] in there.places for there in face) for face in faces)
