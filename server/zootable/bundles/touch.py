"""The versions of Touch the Animals."""

from zootable.bots.touch.policy import POLICY
from zootable.bundles.bundle import Bundle, WireTypes
from zootable.games.touch.counting import COUNTING
from zootable.games.touch.events import EVENTS
from zootable.games.touch.narration import narrate
from zootable.games.touch.rules import CATALOGUE, TOUCH
from zootable.games.touch.views import TouchAdvice, TouchPrivate, TouchPublic
from zootable.reviewers.touch.reviewer import REVIEWER

VERSION_1 = Bundle(
    rules=TOUCH,
    catalogue=CATALOGUE,
    policy=POLICY,
    reviewer=REVIEWER,
    narrate=narrate,
    counting=COUNTING,
    wire=WireTypes(TouchPublic, TouchPrivate, TouchAdvice, EVENTS),
)
