"""Why a Safari bot moves as it does. A client puts each name into words, as a hint."""

from typing import Literal, get_args

Reason = Literal[
    "good_start",  # park: the better tiles lie ahead of this start
    "fill_car",  # draw: an animal on board gives more to do
    "drive_on",  # roll
    "take_token",  # drive: to a start
    "end_ahead",  # drive: this ends the game, with you in front
    "look_at_card",  # drive to the binoculars, or peek
    "complete_mission",  # drive, swap, pick or drop: the habitat will match a card
    "prepare_mission",  # drive, swap, pick or drop: it brings a card closer
    "collect_friend",  # drive, swap or pick: friends in the car score
    "block_rival",  # drive, swap, pick or drop: it spoils another player's chance
    "keep_options",  # drive, swap, pick, drop or skip: nothing to gain, and this costs least
    "win_mission",  # flip or point: this card matches
    "try_luck",  # flip: an unknown card may match
    "no_match",  # flip or skip: nothing known matches
]
REASONS: tuple[Reason, ...] = get_args(Reason)
