"""The versions of Safari."""

from zootable.bots.safari.policy import POLICY
from zootable.bundles.bundle import Bundle, WireTypes
from zootable.games.safari.counting import COUNTING
from zootable.games.safari.events import EVENTS
from zootable.games.safari.narration import narrate
from zootable.games.safari.rules import CATALOGUE, SAFARI
from zootable.games.safari.views import SafariAdvice, SafariPrivate, SafariPublic
from zootable.reviewers.safari.reviewer import REVIEWER

VERSION_1 = Bundle(
    rules=SAFARI,
    catalogue=CATALOGUE,
    policy=POLICY,
    reviewer=REVIEWER,
    narrate=narrate,
    counting=COUNTING,
    wire=WireTypes(SafariPublic, SafariPrivate, SafariAdvice, EVENTS),
)
