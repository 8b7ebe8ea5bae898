"""The habitats and the 22 mission cards."""

from typing import Literal, get_args

from msgspec import Struct

from zootable.games.zoo.animals import Herd

Habitat = Literal["food", "water", "nest"]
HABITATS: tuple[Habitat, ...] = get_args(Habitat)

Card = str
"""A mission's id: its habitat, then its animals, such as `food-chicken-sheep`."""


class Mission(Struct, frozen=True):
    """The face of a card: these animals, at a habitat of this kind."""

    habitat: Habitat
    animals: Herd


_FACES: dict[Habitat, tuple[Herd, ...]] = {
    "food": (
        ("chicken",),
        ("pig",),
        ("chicken", "sheep"),
        ("rabbit", "sheep"),
        ("chicken", "monkey"),
        ("monkey", "rabbit"),
        ("pig", "rabbit"),
        ("monkey", "pig", "sheep"),
    ),
    "water": (
        ("sheep",),
        ("rabbit",),
        ("chicken", "sheep"),
        ("pig", "sheep"),
        ("monkey", "rabbit"),
        ("monkey", "pig"),
        ("chicken", "pig"),
    ),
    "nest": (
        ("monkey",),
        ("pig",),
        ("monkey", "sheep"),
        ("rabbit", "sheep"),
        ("chicken", "rabbit"),
        ("chicken", "pig"),
        ("chicken", "monkey", "rabbit"),
    ),
}

MISSIONS: dict[Card, Mission] = {
    "-".join((habitat, *animals)): Mission(habitat, animals)
    for habitat, herds in _FACES.items()
    for animals in herds
}
