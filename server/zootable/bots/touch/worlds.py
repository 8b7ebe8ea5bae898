"""A whole game that agrees with what one seat sees."""

from collections.abc import Sequence
from random import Random

from zootable.bots.zoo.worlds import imagine_row
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.events import Reached
from zootable.games.touch.feel import FEEL
from zootable.games.touch.lumps import GRAINS, Find, rummage
from zootable.games.touch.state import Touch
from zootable.games.zoo.animals import full_bag, without
from zootable_protocol.events import Event, TurnBegan

_BY_FEEL = {frozenset(words): animal for animal, words in FEEL.items()}


def imagine(sight: TouchSight, luck: Random, mover: int) -> Touch:
    """The lumps under the seat's own hand are the animals that they feel like, lying anew."""
    view = sight.public
    out = [animal for herd in view.habitats.values() for animal in herd]
    bag = list(without(tuple(full_bag()), [*out, view.held] if view.held else out))
    finds = tuple(
        Find(_BY_FEEL[frozenset(lump.feel)], luck.randrange(GRAINS)) for lump in sight.private.lumps
    )
    if view.pending == "grab" and not finds:
        finds = rummage(bag, luck.randrange)
    reached, idle_turns = _reaching(sight.events)
    return Touch(
        herds=view.habitats.copy(),
        bag=bag,
        row=imagine_row(sight, luck),
        missions=[player.missions for player in view.players.values()],
        seat=mover,
        pending=view.pending,
        finds=finds,
        held=view.held,
        reached=reached or view.pending in ("grab", "place"),
        idle_turns=idle_turns,
    )


def _reaching(events: Sequence[Event]) -> tuple[bool, int]:
    """Whether this turn has had a reach, and how many turns in a row before it had none."""
    reached, idle_turns = True, 0
    for event in events:
        if type(event) is TurnBegan:
            reached, idle_turns = False, 0 if reached else idle_turns + 1
        elif type(event) is Reached:
            reached = True
    return reached, idle_turns
