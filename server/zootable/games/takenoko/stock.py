"""What is still to be had for finishing a card, from one seat's side of the table."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from .terms import IMPROVEMENTS, Chips, Improvement, PlayerBoard, Supply

ChipSource = Literal["reserve", "supply", "rival"]


class Stock(Struct, frozen=True, cache_hash=True, gc=False):
    tile_mix: str
    channels: int
    watersheds: int
    """How many channels and watershed chips are still to be laid, by anyone."""
    enclosure: ChipSource | None
    fertilizer: ChipSource | None
    watershed: ChipSource | None

    def chip(self, ground: str | None) -> ChipSource | None:
        """The nearest place that has a chip of this kind, if it is a kind of chip."""
        source: ChipSource | None = getattr(self, ground) if ground in IMPROVEMENTS else None
        return source


def stock_for(
    own: PlayerBoard, boards: Collection[PlayerBoard], supply: Supply, tile_mix: str
) -> Stock:
    channels = supply.channels + sum([board.channels for board in boards])
    return _stock(tile_mix, channels, own.chips, supply.chips, *[board.chips for board in boards])


# Chips seldom change hands, and every seat's advice asks.
@lru_cache(maxsize=1024)
def _stock(tile_mix: str, channels: int, own: Chips, supply: Chips, *anyones: Chips) -> Stock:
    def source(kind: Improvement) -> ChipSource | None:
        if own[kind]:
            return "reserve"
        if supply[kind]:
            return "supply"
        return "rival" if any(chips[kind] for chips in anyones) else None

    watersheds = sum([chips.watershed for chips in (supply, *anyones)])
    sources = source("enclosure"), source("fertilizer"), source("watershed")
    return Stock(tile_mix, channels, watersheds, *sources)
