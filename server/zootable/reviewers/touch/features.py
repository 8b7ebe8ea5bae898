"""The numbers that describe each seat in a Touch position, for the fitted model of chances."""

from functools import lru_cache

from zootable.games.touch.state import MISSIONS_TO_WIN
from zootable.reviewers.touch.position import UNKNOWN, Position

STAGES = (1, 2, 3)
"""How many cards the leader still needs."""
PROSPECTS = (
    "needs",
    "sure",  # a card that it knows is within one animal, and no earlier seat takes it
    "blind",  # the share of the cards that nobody knows which match already
    "near",  # the share that lack one animal
    "secret",  # a card that it has peeked at lacks two
    "wait",  # the share of a round before its turn
)
NAMES = tuple(f"{name}_{needs}" for needs in STAGES for name in PROSPECTS)

Odds = tuple[float, float, float]
"""That a card lacks no animal, one, and two."""


@lru_cache(maxsize=4096)
def _odds(cards: tuple[int, ...], placed: int) -> Odds:
    lacking = [(card & ~placed).bit_count() for card in cards] or [3]
    none, one, two = (lacking.count(count) / len(lacking) for count in range(3))
    return none, one, two


def describe(position: Position) -> tuple[int, list[list[float]]]:
    """The stage, and each seat's features. The seats take the cards within reach in turn."""
    row, players = position.row, len(position.scores)
    odds = [
        _odds(position.unseen if lying.card == UNKNOWN else (lying.card,), position.placed)
        for lying in row
    ]
    left = [each[0] + each[1] for each in odds]
    fresh = [odds[at] for at, lying in enumerate(row) if not lying.face_up and not lying.peekers]
    blind, near = (sum(each[lacks] for each in fresh) / len(row) for lacks in (0, 1))
    seats: list[list[float]] = [[]] * players
    for order in range(players):
        seat = (position.seat + 1 + order) % players
        empty_handed, secret = 1.0, 0.0
        for at, lying in enumerate(row):
            if lying.face_up or seat in lying.peekers:
                taken = empty_handed * left[at]
                empty_handed, left[at] = empty_handed - taken, left[at] - taken
                secret = secret if lying.face_up else max(secret, odds[at][2])
        soon = empty_handed / (1 + order)
        own = [1, 1 - empty_handed, soon * blind, soon * near, secret, order / players]
        features = seats[seat] = [0.0] * len(NAMES)
        first = (MISSIONS_TO_WIN - 1 - position.scores[seat]) * len(own)
        features[first : first + len(own)] = own
    return MISSIONS_TO_WIN - max(position.scores), seats
