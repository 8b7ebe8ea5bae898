"""Why a Touch bot moves as it does. A client puts each name into words, as a hint."""

from typing import Literal, get_args

Reason = Literal[
    "complete_mission",  # reach or place: one animal finishes a known card
    "prepare_mission",  # reach or place: the animal is one that a known card lacks
    "might_match",  # reach or place: the animal would finish a card that may be lying face down
    "keep_match",  # reach, peek, grab or place: a known card can be won already
    "look_at_card",  # peek: at a card not yet seen
    "feels_right",  # grab: this lump feels like an animal that a known card lacks
    "feels_harmless",  # grab: it can be put where no face-up card wants it
    "give_nothing_away",  # reach, peek or place: it brings no face-up card closer
    "win_mission",  # flip or claim: the habitat has this card's animals
    "try_luck",  # flip: an unknown card may match
    "no_match",  # skip: nothing known matches
]
REASONS: tuple[Reason, ...] = get_args(Reason)
"""The plainest first."""
