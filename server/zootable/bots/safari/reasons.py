"""Why a Safari bot moves as it does. A client puts each name into words, as a hint."""

from typing import Literal, get_args

Reason = Literal[
    "good_start",  # park: the better tiles lie ahead of this start
    "fill_car",  # draw: an animal on board gives more to do
    "drive_on",  # roll
    "take_token",  # drive: to a start
    "end_ahead",  # drive: this ends the game, and you win
    "reach_binoculars",  # drive: to the binoculars, with a card still to see
    "look_at_card",  # peek: at a card not yet seen
    "seen_all",  # skip a peek: you have seen every face-down card
    # These six are for a drive, a swap or a load, and speak of the table once the loading is done.
    "complete_mission",  # the habitat will match a known card that nothing matches now
    "collect_friend",  # the friends in your car will be worth more
    "keep_match",  # a known card matches already, and still will
    "prepare_mission",  # with the right die, your next turn can complete a known card
    "block_rival",  # fewer dice will let the next player complete a face-up card
    "keep_options",  # no known card will match, and this costs least
    "win_mission",  # flip or point: this card matches
    "try_luck",  # flip: an unknown card may match
    "show_card",  # flip: no unknown card can match, but you will see what this one asks for
    "no_match",  # flip or skip: nothing known matches
    "card_unmatched",  # skip: nothing matches the card just turned up
]
REASONS: tuple[Reason, ...] = get_args(Reason)
