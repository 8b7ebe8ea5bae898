"""The versions of Takenoko."""

from zootable.bots.takenoko.policy import POLICY
from zootable.bundles.bundle import Bundle, WireTypes
from zootable.games.takenoko.advice import TakenokoAdvice
from zootable.games.takenoko.components import CATALOGUE
from zootable.games.takenoko.counting import COUNTING
from zootable.games.takenoko.events import EVENT_TYPES
from zootable.games.takenoko.narration import narrate
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.views import TakenokoPrivate, TakenokoPublic
from zootable.reviewers.takenoko.reviewer import REVIEWER

VERSION_1 = Bundle(
    rules=TAKENOKO,
    catalogue=CATALOGUE,
    policy=POLICY,
    reviewer=REVIEWER,
    narrate=narrate,
    counting=COUNTING,
    wire=WireTypes(TakenokoPublic, TakenokoPrivate, TakenokoAdvice, EVENT_TYPES),
)
