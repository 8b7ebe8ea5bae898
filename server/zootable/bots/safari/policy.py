"""Safari's three levels."""

from random import Random

from zootable.bots.interface import Choice, Policy
from zootable.bots.safari.options import Option, options
from zootable.bots.safari.reasons import REASONS
from zootable.bots.safari.search import search
from zootable.bots.safari.table import Table
from zootable.bots.zoo.memory import recall
from zootable.games.safari.advice import SafariSight

CHILD_RETENTION = 0.5
CHILD_WHIM = 0.25


def easy(sight: SafariSight, luck: Random) -> Choice:
    """Sees only this turn, soon forgets a peek, and now and then does anything at all."""
    # A child who has just turned up a matching card does not miss it.
    if sight.public.pending != "point" and luck.random() < CHILD_WHIM:
        return Choice(luck.choice(sight.legal), "try_luck")
    table = Table.seen(sight, recall(sight, CHILD_RETENTION))
    return _choice(options(sight, table, foresight=False)[0])


def normal(sight: SafariSight, luck: Random) -> Choice:
    """Takes the most that this turn offers, with an eye on its own and a rival's next roll."""
    return _choice(_weighed(sight)[0])


def hard(sight: SafariSight, luck: Random) -> Choice:
    """Also plays out what everyone may do next."""
    weighed = _weighed(sight)
    step = sight.public.pending
    if step in ("park", "peek", "point"):
        return _choice(weighed[0])
    return _choice(search(weighed, challenging=step == "challenge", luck=luck))


def _weighed(sight: SafariSight) -> list[Option]:
    return options(sight, Table.seen(sight, recall(sight, retention=1)), foresight=True)


def _choice(option: Option) -> Choice:
    return Choice(option.action, option.reason)


POLICY = Policy(easy=easy, normal=normal, hard=hard, reasons=REASONS)
