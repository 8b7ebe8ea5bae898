"""The shape of each action. They stay the plain tuples of the wire, which are cheap to make and
to hash, and the type checker tells them apart by their first item."""

from typing import Literal

from .terms import Deck, Improvement, Weather

ChooseWeather = tuple[Literal["weather"], Weather]
Rain = tuple[Literal["rain"], int, int]
Storm = tuple[Literal["storm"], int, int]
TakeChip = tuple[Literal["take_chip"], Improvement]
Skip = tuple[Literal["skip"]]
DrawPlots = tuple[Literal["draw_plots"]]
PlacePlot = tuple[Literal["place_plot"], int, int, int]
"""The index of a drawn plot, then `q, r`."""
PlacePlotWithChip = tuple[Literal["place_plot"], int, int, int, Improvement]
TakeChannel = tuple[Literal["take_channel"]]
MoveGardener = tuple[Literal["gardener"], int, int]
MovePanda = tuple[Literal["panda"], int, int]
DrawCard = tuple[Literal["draw_card"], Deck]
LayChannel = tuple[Literal["lay_channel"], int, int, int, int]
PlaceChip = tuple[Literal["place_chip"], Improvement, int, int]
Claim = tuple[Literal["claim"], str]
EndTurn = tuple[Literal["end_turn"]]

TakenokoAction = (
    ChooseWeather
    | Rain
    | Storm
    | TakeChip
    | Skip
    | DrawPlots
    | PlacePlot
    | PlacePlotWithChip
    | TakeChannel
    | MoveGardener
    | MovePanda
    | DrawCard
    | LayChannel
    | PlaceChip
    | Claim
    | EndTurn
)

SKIP: Skip = ("skip",)
END_TURN: EndTurn = ("end_turn",)
