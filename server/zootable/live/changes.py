"""What a replica tells its listeners."""

from collections.abc import Callable

from msgspec import Struct

from zootable.live.folded_log import FoldedLog
from zootable_protocol.record import Entry
from zootable_protocol.refusals import Refusal


class Appended(Struct, frozen=True):
    """The log has one more entry."""

    log: FoldedLog
    entry: Entry
    own: bool = False
    """This node stored it, and the store has confirmed that."""
    author: object = None
    """Whatever came with its commit, for a listener that wants to know who asked."""


class Reset(Struct, frozen=True):
    """The log is new to us: just loaded, or another history after a failover or a restore."""

    log: FoldedLog


class Outage(Struct, frozen=True):
    """The store did not answer."""


class Gone(Struct, frozen=True):
    """The last change. Without `why`, the match is still stored, and only leaves this node."""

    why: Refusal | None = None


Change = Appended | Reset | Outage | Gone
Listener = Callable[[Change], None]
