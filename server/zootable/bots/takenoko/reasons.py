"""Why a bot chose its move. A client has a sentence for each, to show with a hint."""

from typing import Literal, get_args

Reason = Literal[
    "claim",  # this card is met: take its points
    "complete_card",  # this move completes a card in hand
    "feed_panda",  # the panda eats a colour that a card in hand needs
    "stock_bamboo",  # the panda eats bamboo that will pay for a later card
    "trim_bamboo",  # the panda shortens a stalk, or bares a plot, for a gardener card
    "grow_for_card",  # bamboo grows towards a gardener card
    "grow_food",  # bamboo grows for the panda to eat
    "build_pattern",  # a plot for a plot card's pattern
    "plot_for_card",  # a plot for a gardener card
    "seek_plot",  # a card in hand needs a plot that is not laid yet
    "widen_garden",  # another plot gives more bamboo and more choices
    "bring_water",  # a channel or a watershed waters a plot, or carries the water further
    "need_water",  # a card in hand has a dry plot, so take a channel
    "improve_plot",  # a gardener card needs this chip on this plot
    "need_chip",  # a gardener card needs this chip
    "save_for_later",  # a channel or chip for the reserve
    "new_card",  # another card is another way to score
    "extra_action",  # the sun gives a third action
    "repeat_action",  # the wind lets an action be taken twice
    "best_weather",  # this weather helps most now
    "set_up",  # this move prepares the next one
    "hinder",  # this move leaves the next player less
    "nothing_to_eat",  # skip a storm in which the panda could eat nothing
    "skip_weather",  # skip weather that would gain nothing
    "no_better_move",  # it serves no card, but no other move looks better
    "nothing_better",  # nothing more is worth doing: end the turn
]

REASONS: tuple[Reason, ...] = get_args(Reason)
