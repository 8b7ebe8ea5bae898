"""How many sockets a worker has open, and for whom."""

from collections import Counter

from zootable.node import limits
from zootable.node.metrics import SOCKETS
from zootable.node.throttle import Throttle
from zootable_protocol.refusals import Code, Refusal


class SocketCounts:
    """Counts open sockets, and says when there are too many."""

    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
        self._by_caller: Counter[str] = Counter()
        self._total = 0

    def add(self, caller: str, change: int) -> None:
        self._total += change
        self._by_caller[caller] += change
        if not self._by_caller[caller]:
            del self._by_caller[caller]
        SOCKETS.set(self._total)

    def check(self, caller: str) -> None:
        """For any new socket. It leaves room for players when spectators have used up theirs."""
        if self._total > limits.MAX_SOCKETS:
            raise Refusal(Code.SERVER_FULL, "This server has all the sockets that it can hold.")
        self._check_share(caller, 2 * limits.MAX_SOCKETS_AN_ADDRESS)

    def check_spectator(self, caller: str) -> None:
        self._throttle.charge(limits.REQUESTS, (caller, "sockets"))
        self._check_share(caller, limits.MAX_SOCKETS_AN_ADDRESS)

    def _check_share(self, caller: str, most: int) -> None:
        if self._throttle.enabled and self._by_caller[caller] > most:
            raise Refusal(Code.RATE_LIMITED, f"One address may have {most:,} sockets open.")
