"""What one line of Touch does that another does not. Each reason is read off the two lines."""

from zootable.bots.touch.feeling import in_bag
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.suggestion import lacking
from zootable.games.zoo.missions import Card
from zootable.reviewers.interface import Line
from zootable.reviewers.zoo.explanation import (
    ROW_REASONS,
    guarding,
    looking,
    memory_of,
    preparing,
    winning,
)
from zootable_protocol.review import Why

REASONS = ROW_REASONS | {"reach_bag": "reaches into the bag"}

TouchLine = Line[TouchSight]


def explain(line: TouchLine, other: TouchLine) -> Why | None:
    return (
        winning(line, other)
        or guarding(line, other, _ease)
        or preparing(line, other, _own_ease)
        or looking(line, other, _matches)
        or _reaching(line, other)
    )


def _reaching(line: TouchLine, other: TouchLine) -> Why | None:
    if not line.has("reach") or other.has("reach"):
        return None
    memory, view = memory_of(line.start), line.start.public
    wanted = [(animal,) for animal in in_bag(view)]
    near = (c for c in (memory.face_up | memory.peeked).values() if lacking(view, c) in wanted)
    return Why("reach_bag", card=next(near, None))


def _matches(sight: TouchSight, card: Card) -> bool:
    return not lacking(sight.public, card)


def _own_ease(sight: TouchSight, seat: int, card: Card) -> int:
    """A face-up card that is brought within reach goes to the next player."""
    return 0 if card in sight.public.row.values() else _ease(sight, seat, card)


def _ease(sight: TouchSight, seat: int, card: Card) -> int:
    """A turn brings one animal, whoever's it is."""
    return int(len(lacking(sight.public, card)) <= 1)
