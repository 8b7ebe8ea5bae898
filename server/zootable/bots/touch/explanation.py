"""The reason that a hint gives for an animal: something that placing it can be seen to do."""

from zootable.bots.touch.prospects import Prospects
from zootable.bots.touch.reasons import Reason


def explain_placing(prospects: Prospects, before: int, after: int) -> Reason:
    """`before` and `after` are the animals on the habitats, as bits."""
    known = (prospects.face_up | prospects.peeked).values()
    helped = [card for card in known if card & after & ~before]
    if any(not card & ~after for card in helped):
        return "complete_mission"
    if any(not card & ~before for card in known):
        return "keep_match"
    if helped:
        return "prepare_mission"
    if prospects.unknown and any(card & ~before and not card & ~after for card in prospects.unseen):
        return "might_match"
    return "give_nothing_away"
