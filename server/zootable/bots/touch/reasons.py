"""Why a Touch bot moves as it does. A client puts each name into words, as a hint."""

from typing import Literal, get_args

Reason = Literal[
    "complete_mission",  # reach or place: one animal finishes a card
    "prepare_mission",  # reach or place: it brings a card closer
    "look_at_card",  # peek
    "feels_right",  # grab: this lump feels like the animal that you need
    "give_nothing_away",  # reach, peek, place or skip: anything else would help the next player
    "win_mission",  # flip or claim: the habitat has this card's animals
    "try_luck",  # flip: an unknown card may match
    "no_match",  # skip: nothing known matches
]
REASONS: tuple[Reason, ...] = get_args(Reason)
