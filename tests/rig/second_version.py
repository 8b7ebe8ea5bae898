"""A server that also has rules 2 of Touch: one mission wins, and its bots take the last move."""

from dataclasses import replace

import msgspec

from tests.rig.seeded import main
from zootable.bots.interface import Choice, Policy
from zootable.bundles.registry import register
from zootable.bundles.touch import VERSION_1


def last_move(sight, luck):
    return Choice(sight.legal[-1], "last")


def apply(state, action, effects):
    VERSION_1.rules.apply(state, action, effects)
    if any(state.missions):
        VERSION_1.rules.stop(state)


# Also in the worker processes, which import the main module again.
register(
    replace(
        VERSION_1,
        rules=replace(VERSION_1.rules, version=2, apply=apply),
        catalogue=msgspec.structs.replace(VERSION_1.catalogue, missions_to_win=1),
        policy=Policy(easy=last_move, normal=last_move, hard=last_move, reasons=("last",)),
    )
)

if __name__ == "__main__":
    main()
