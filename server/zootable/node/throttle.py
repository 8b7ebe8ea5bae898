"""Counting what each caller does against the rates of `limits`."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from zootable.node.limits import WRONG_CODES, Rate
from zootable_protocol.refusals import Code, Refusal

_MOST_REMEMBERED = 50_000


class Bucket:
    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_at = time.monotonic()

    def take(self, count: int = 1) -> bool:
        """Whether a token was there. The rest of `count` may be owed, and 0 only looks."""
        now = time.monotonic()
        refill = (now - self._filled_at) * self._rate.a_minute / 60
        self._tokens, self._filled_at = min(self._rate.burst, self._tokens + refill), now
        if self._tokens < 1:
            return False
        self._tokens -= count
        return True


def too_fast(rate: Rate) -> Refusal:
    message = f"Too many {rate.what}: the limit is {rate.a_minute:,} a minute. Wait a little."
    return Refusal(Code.RATE_LIMITED, message)


class Throttle:
    """Keeps a bucket for each rate and caller, and the guesses that each caller has made."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._buckets: dict[Rate, OrderedDict[Hashable, Bucket]] = {}
        self._guesses: OrderedDict[tuple[str, str], None] = OrderedDict()

    def allows(self, rate: Rate, caller: Hashable, count: int = 1) -> bool:
        if not self.enabled:
            return True
        # Apart for each rate, so that many keys of one cannot push out the debts of another.
        buckets = self._buckets.setdefault(rate, OrderedDict())
        bucket = buckets[caller] = buckets.get(caller) or Bucket(rate)
        buckets.move_to_end(caller)
        if len(buckets) > _MOST_REMEMBERED:
            buckets.popitem(last=False)
        return bucket.take(count)

    def charge(self, rate: Rate, caller: Hashable, count: int = 1) -> None:
        if not self.allows(rate, caller, count):
            raise too_fast(rate)

    def charge_guess(self, caller: str, guess: str, right: bool) -> None:
        """Past the rate of wrong guesses, a right one is refused too, or it would give itself away.

        A guess that was answered before tells nothing new, so repeating it is free.
        """
        if (caller, guess) not in self._guesses:
            self.charge(WRONG_CODES, caller, count=0 if right else 1)
        self.remember_guess(caller, guess)

    def remember_guess(self, caller: str, guess: str) -> None:
        if self.enabled:
            self._guesses[caller, guess] = None
            self._guesses.move_to_end((caller, guess))
            if len(self._guesses) > _MOST_REMEMBERED:
                self._guesses.popitem(last=False)
