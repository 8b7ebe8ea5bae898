"""What one line does at the mission row that another does not."""

from collections.abc import Callable
from typing import Any

from zootable.bots.zoo.memory import Memory, recall
from zootable.games.zoo.events import Flipped, MissionWon
from zootable.games.zoo.missions import Card
from zootable.reviewers.interface import BETTER_POSITION, AnySight, Line
from zootable_protocol.review import Why
from zootable_protocol.terms import Action

ROW_REASONS = {
    "win_card": "wins {card}",
    "remember_card": "wins {card}, which had been peeked at",
    "keep_secret": "keeps {card} face down until it can be won",
    "give_less": "makes {card} harder for {rival} to win",
    "prepare_card": "brings {card} nearer for a later turn",
    "peek_card": "looks at a card not seen before",
    "try_card": "turns up a card that may match",
    BETTER_POSITION: "leaves the better position",
}

Ease = Callable[[Any, int, Card], int]
"""Given a sight, a seat and a card: how easily its next turn could match the card. 0 is not."""


def memory_of(sight: AnySight) -> Memory:
    return recall(sight, retention=1)


def shows_new_card(sight: AnySight, action: Action) -> bool:
    return action[0] in ("peek", "flip") and action[1] in memory_of(sight).unknown


def winning(line: Line[Any], other: Line[Any]) -> Why | None:
    theirs = max((won.points for won in other.events(MissionWon)), default=0)
    for won in line.events(MissionWon):
        if won.points > theirs:
            was_peeked = won.card in memory_of(line.start).peeked.values()
            name = "remember_card" if was_peeked else "win_card"
            return Why(name, card=won.card, points=won.points)
    return None


def guarding(line: Line[Any], other: Line[Any], ease: Ease) -> Why | None:
    """Only cards that the seat knew before it chose are named."""
    if not other.moves:
        return None
    known, left = memory_of(line.start), memory_of(other.end).face_up.values()
    for flip in other.events(Flipped):
        is_kept = flip.card in memory_of(line.end).peeked.values()
        if flip.card in known.peeked.values() and flip.card in left and is_kept:
            return Why("keep_secret", card=flip.card)
    rival = (line.start.seat + 1) % line.start.setup.players
    for card in known.face_up.values() if _is_settled(line) else ():
        if card in left and ease(line.end, rival, card) < ease(other.end, rival, card):
            return Why("give_less", card=card, rival=rival)
    return None


def preparing(line: Line[Any], other: Line[Any], ease: Ease) -> Why | None:
    seat, known, after = line.start.seat, memory_of(line.start), memory_of(line.end)
    for card in [*known.peeked.values(), *known.face_up.values()] if _is_settled(line) else ():
        rivals = ease(line.start, seat, card), ease(other.end, seat, card)
        is_left = card in (after.peeked | after.face_up).values()
        if is_left and ease(line.end, seat, card) > max(rivals):
            return Why("prepare_card", card=card)
    return None


def looking(line: Line[Any], other: Line[Any], matches: Callable[[Any, Card], bool]) -> Why | None:
    memory = memory_of(line.start)

    def looks(each: Line[Any], verb: str) -> bool:
        return any(move[0] == verb and move[1] in memory.unknown for move in each.moves)

    if looks(line, "peek"):
        return None if looks(other, "peek") else Why("peek_card")
    may_match = any(matches(line.end, card) for card in memory.unseen)
    return (
        Why("try_card") if looks(line, "flip") and not looks(other, "flip") and may_match else None
    )


def _is_settled(line: Line[Any]) -> bool:
    """Whether the animals stand at `end` as they will when the turn is over, but for a win."""
    return not line.is_open or line.moves[-1][0] == "flip"
