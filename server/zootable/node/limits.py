"""Every bound on what clients may ask of one worker. docs/operations.md lists them."""

import time
from collections import OrderedDict
from typing import NamedTuple

from zootable_protocol.refusals import Code, Refusal

MAX_FRAME_BYTES = 16 * 1024
MAX_BODY_BYTES = 16 * 1024
MAX_QUEUED_BYTES = 256 * 1024
"""Unsent bytes for one socket. A viewer further behind is dropped, and reconnects."""
HELLO_SECONDS = 10
BODY_SECONDS = 60

MAX_SOCKETS = 50_000
MAX_SOCKETS_AN_ADDRESS = 500
MAX_SOCKETS_A_SEAT = 16
MAX_SPECTATORS = 5_000
MAX_MATCHES_IN_MEMORY = 20_000
MAX_SEAT_REQUESTS = 8
SEAT_REQUEST_SECONDS = 7 * 24 * 3600
MAX_ALERT_DEVICES = 10
MAX_ALERTS_UNDER_WAY = 200
MAX_LISTED_TABLES = 100
OPEN_TABLE_SECONDS = 7 * 24 * 3600
"""How long a table that never started is kept after its last entry."""

_MAX_ADDRESSES = 50_000


class Rate(NamedTuple):
    what: str
    burst: int
    a_minute: int


FRAMES = Rate("frames on one socket", burst=300, a_minute=3_000)
REACTIONS = Rate("reactions", burst=4, a_minute=20)
CHEERS = Rate("cheers at one table", burst=12, a_minute=60)
SEAT_ALERTS = Rate("alerts of seat requests", burst=8, a_minute=1)
HINTS = Rate("hints", burst=120, a_minute=300)
REQUESTS = Rate("requests", burst=2_000, a_minute=6_000)
NEW_TABLES = Rate("new tables", burst=120, a_minute=30)
IMPORTS = Rate("imports", burst=60, a_minute=6)
HEAVY_REQUESTS = Rate("replays, past views and QR codes", burst=600, a_minute=600)
WRONG_CODES = Rate("wrong codes or passphrases", burst=200, a_minute=30)


class Bucket:
    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_at = time.monotonic()

    def take(self, count: int = 1) -> bool:
        """Whether a token was there. A `count` of 0 only looks."""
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
    """A bucket for each rate and each caller."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()

    def charge(self, rate: Rate, caller: str, count: int = 1) -> None:
        if not self.enabled:
            return
        key = (rate, caller)
        bucket = self._buckets[key] = self._buckets.get(key) or Bucket(rate)
        self._buckets.move_to_end(key)
        if len(self._buckets) > _MAX_ADDRESSES:
            self._buckets.popitem(last=False)
        if not bucket.take(count):
            raise too_fast(rate)
