"""The parts of each animal in words, for a player who feels by keyboard or screen reader."""

from typing import Literal

from zootable.games.zoo.animals import Animal

FeelWord = Literal[
    "beak",
    "big_feet",
    "comb",
    "curly_tail",
    "fan_tail",
    "floppy_ears",
    "four_legs",
    "long_arms",
    "long_ears",
    "long_tail",
    "round_body",
    "round_ears",
    "round_head",
    "round_tail",
    "snout",
    "woolly_back",
]

# Every animal has four, and shares at least one, so that the first part felt may not settle it.
FEEL: dict[Animal, tuple[FeelWord, ...]] = {
    "chicken": ("comb", "beak", "fan_tail", "round_body"),
    "monkey": ("long_tail", "round_ears", "long_arms", "round_head"),
    "pig": ("snout", "curly_tail", "four_legs", "round_body"),
    "rabbit": ("long_ears", "big_feet", "round_tail", "round_head"),
    "sheep": ("woolly_back", "floppy_ears", "four_legs", "round_tail"),
}
