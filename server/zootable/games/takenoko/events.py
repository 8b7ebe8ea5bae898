"""What just happened in the garden. A plot grows when it first gets water, so wherever water
arrives (a plot, channel or chip is laid), `grew` names exactly the plots that it reached."""

from msgspec import field

from zootable_protocol.events import Event

from .terms import Colour, Deck, Improvement, Pending, Plot, Shoot, Span, Spot, Weather


class WeatherRolled(Event, tag="weather_rolled", frozen=True):
    seat: int
    face: Weather


class WeatherChosen(Event, tag="weather_chosen", frozen=True):
    seat: int
    face: Weather


class WeatherDeclined(Event, tag="weather_declined", frozen=True):
    seat: int
    pending: Pending
    """`rain`, `storm` or `chip`."""


class Rained(Event, tag="rained", frozen=True):
    seat: int
    grew: tuple[Shoot, ...]


class PlotsDrawn(Event, tag="plots_drawn", frozen=True):
    seat: int
    count: int


class PlotPlaced(Event, tag="plot_placed", frozen=True):
    seat: int
    at: Spot
    colour: Colour
    improvement: Improvement | None = None
    chip: bool = False
    """The improvement is a chip from the player's reserve."""
    grew: tuple[Shoot, ...] = ()


class PlotsReturned(Event, tag="plots_returned", frozen=True):
    """For the seat that drew them alone: the plots that went under the pile, in order."""

    plots: tuple[Plot, ...]


class ChannelTaken(Event, tag="channel_taken", frozen=True):
    seat: int


class ChannelLaid(Event, tag="channel_laid", frozen=True):
    seat: int
    edge: Span
    grew: tuple[Shoot, ...] = ()


class ChipTaken(Event, tag="chip_taken", frozen=True):
    seat: int
    kind: Improvement


class ChipPlaced(Event, tag="chip_placed", frozen=True):
    seat: int
    kind: Improvement
    at: Spot
    grew: tuple[Shoot, ...] = ()


class GardenerMoved(Event, tag="gardener_moved", frozen=True):
    seat: int
    start: Spot = field(name="from")
    to: Spot
    grew: tuple[Shoot, ...] = ()


class PandaMoved(Event, tag="panda_moved", frozen=True):
    seat: int
    start: Spot = field(name="from")
    to: Spot
    ate: Colour | None = None
    storm: bool = False
    """It leapt there in a storm, perhaps on the spot."""


class CardDrawn(Event, tag="card_drawn", frozen=True):
    seat: int
    deck: Deck


class CardKept(Event, tag="card_kept", frozen=True):
    """For the seat that drew alone, just after `card_drawn`."""

    card: str
    discarded: tuple[str, ...] = ()
    """The cards drawn before it that were already met, and went under the deck in this order."""


class CardClaimed(Event, tag="card_claimed", frozen=True):
    seat: int
    card: str
    points: int
    cells: tuple[Spot, ...] = ()
    """The plots that meet a plot or gardener card."""


class EmperorTaken(Event, tag="emperor_taken", frozen=True):
    """The last round begins: every other player has one more turn."""

    seat: int


class Stalled(Event, tag="stalled", frozen=True):
    """The game ends because for ten rounds no plot was placed and no card drawn or claimed."""


EVENT_TYPES: tuple[type[Event], ...] = (
    WeatherRolled,
    WeatherChosen,
    WeatherDeclined,
    Rained,
    PlotsDrawn,
    PlotPlaced,
    PlotsReturned,
    ChannelTaken,
    ChannelLaid,
    ChipTaken,
    ChipPlaced,
    GardenerMoved,
    PandaMoved,
    CardDrawn,
    CardKept,
    CardClaimed,
    EmperorTaken,
    Stalled,
)
