"""Safari's three levels."""

from random import Random

from zootable.bots.interface import Choice, Policy
from zootable.bots.safari.easy import easy
from zootable.bots.safari.explanation import explain
from zootable.bots.safari.options import options
from zootable.bots.safari.reasons import REASONS
from zootable.bots.safari.search import search
from zootable.bots.safari.table import Table
from zootable.bots.zoo.memory import recall
from zootable.games.safari.advice import SafariSight


def normal(sight: SafariSight, luck: Random) -> Choice:
    """Takes the most that this turn offers, with an eye on its own and a rival's next roll."""
    table = Table.seen(sight, recall(sight, retention=1))
    best = options(sight, table, foresight=True)[0]
    return Choice(best.action, explain(sight, table, best))


def hard(sight: SafariSight, luck: Random) -> Choice:
    """Also plays out what everyone may do next."""
    table, step = Table.seen(sight, recall(sight, retention=1)), sight.public.pending
    weighed = options(sight, table, foresight=True)
    best = weighed[0]
    if step not in ("park", "peek", "point"):
        best = search(weighed, challenging=step == "challenge", luck=luck)
    return Choice(best.action, explain(sight, table, best))


POLICY = Policy(easy=easy, normal=normal, hard=hard, reasons=REASONS)
