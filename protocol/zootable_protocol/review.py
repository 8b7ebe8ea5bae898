"""The review of a finished match, and trying one of its turns again."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from .bodies import Body
from .terms import Action, Count, JsonObject

MAX_TRIED_MOVES = 64

PlayedBy = Literal["stand_in", "before_fork"]
Outcome = Literal["better", "same", "worse"]


class Why(Body):
    """What a turn achieves: a name from the game's `ReviewReason`, and the facts to word it."""

    name: str
    card: str | None = None
    points: int | None = None
    count: int | None = None
    kind: str | None = None
    """A colour of bamboo, a deck or an animal."""
    rival: int | None = None


class ChancesAt(Body):
    seq: int
    chances: tuple[float, ...]
    """Each seat's chance to win, going by every hand. They add up to 1."""


class ReviewedTurn(Body):
    seat: int
    first: int
    last: int
    """The `seq` of its first and last moves. It begins in the position at `first - 1`."""
    played: tuple[Action, ...]
    """Moves that were taken back are left out."""
    loss: float
    """The chance to win that its choices gave away, by what its player knew. 0 for a good turn."""
    better: tuple[Action, ...] = ()
    """With a loss: from the start of the turn, to its end or to a move that shows something new."""
    shared: int = 0
    """How many moves `better` and `played` have in common before they part."""
    why: Why | None = None
    """What `better` does that `played` did not. For a seat's best turn, what it did."""
    gain: float = 0
    """For a best turn: the chance to win that it kept, beside moves made at random."""
    by: PlayedBy | None = None
    """It was not the seat's own player who chose: a bot or the clock stood in, or it was copied."""


class SeatReview(Body):
    """An even share of the win, with `own`, `others` and `luck`, adds up to the seat's result."""

    turns: int
    """How many turns the seat's own player chose. Only these are named below."""
    costliest: tuple[int, ...]
    """Up to three indexes into `turns`, the costliest first. Empty: there was nothing to mend."""
    own: float
    """What the seat's turns gave away, as 0 or less."""
    others: float
    """What the other seats' turns gave to it."""
    luck: float
    luck_share: float
    """How much of the result was luck, from 0 to 1. The rest was choices."""
    best: int | None = None
    """An index into `turns`."""


class Review(Body):
    chances: list[ChancesAt]
    """Before each turn's first move, and at the end."""
    turns: list[ReviewedTurn]
    seats: list[SeatReview]


class ReviewProgress(Body):
    done: float
    """From 0 to 1."""


class Attempt(Body):
    """Moves for the seat to act at `at`, within its turn."""

    at: Count
    moves: Annotated[tuple[Action, ...], Meta(max_length=MAX_TRIED_MOVES)] = ()


class PastHint(Body):
    seat: int
    action: Action
    reason: str
    """One of the game's `HintReason`."""
    attempt: Attempt | None = None
    """From `…/review/hint`: what to try, to reach this position. Absent if no move followed."""


class TriedPosition(Body):
    """What the seat would have been sent."""

    public: JsonObject
    private: JsonObject
    legal: list[Action]
    """Empty once the turn is over."""
    advice: Any
    events: list[JsonObject]
    """Of the move that led here."""
    hint: PastHint | None = None
    """Until the turn is over. Along a better turn, it is that turn's next move, with its reason."""


class Verdict(Body):
    outcome: Outcome
    """Beside the turn that was played. Both are judged by what the seat knew, not by their luck."""
    loss: float
    """Of the turn tried. 0: nothing better is known. Here small slips count too."""
    played_loss: float
    why: Why | None = None
    """What the better of the two does. Absent when they are the same."""


class Tried(Body):
    seat: int
    position: TriedPosition
    verdict: Verdict | None = None
    """Once the turn is over."""


class TriedLine(Body):
    seat: int
    positions: list[TriedPosition]
    """Before the first move, and after each."""
