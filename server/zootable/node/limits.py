"""Every bound on what clients may ask of one worker. docs/operations.md lists them."""

from typing import NamedTuple

MAX_FRAME_BYTES = 16 * 1024
MAX_BODY_BYTES = 16 * 1024
MAX_QUEUED_BYTES = 256 * 1024
"""Unsent bytes for one socket. A viewer further behind is dropped, and reconnects."""
MAX_HEADER_BYTES = 64 * 1024
HEADER_SECONDS = 15
HELLO_SECONDS = 10
BODY_SECONDS = 60

MAX_SOCKETS = 50_000
MAX_SOCKETS_AN_ADDRESS = 500
MAX_SOCKETS_A_SEAT = 16
MAX_SPECTATORS = 5_000
MAX_MATCHES_IN_MEMORY = 20_000
LONG_MATCH_ENTRIES = 1_500
"""About twice as many as the longest ordinary game has."""
MAX_LONG_ENTRIES_IN_MEMORY = 100_000
MAX_JOBS_AN_ADDRESS = 64
"""Waiting in one class of work. A class of 40 can open its replays together."""
MAX_JOBS = 1_024
MAX_SEAT_REQUESTS = 8
SEAT_REQUEST_SECONDS = 7 * 24 * 3600
MAX_ALERT_DEVICES = 10
MAX_ALERTS_UNDER_WAY = 200
MAX_LISTED_TABLES = 100
MAX_PROGRESS_MATCHES = 500
OPEN_TABLE_SECONDS = 7 * 24 * 3600
"""How long a table that never started is kept after its last entry."""


class Rate(NamedTuple):
    what: str
    burst: int
    a_minute: int


FRAMES = Rate("frames on one socket", burst=300, a_minute=3_000)
REACTIONS = Rate("reactions", burst=4, a_minute=20)
CHEERS = Rate("cheers at one table", burst=12, a_minute=60)
SEAT_ALERTS = Rate("alerts of seat requests", burst=8, a_minute=1)
HINTS = Rate("hints", burst=120, a_minute=300)
REPEATS = Rate("repeats of one request", burst=600, a_minute=600)
REQUESTS = Rate("requests", burst=2_000, a_minute=6_000)
NEW_TABLES = Rate("new tables", burst=120, a_minute=30)
STORED_KIB = Rate("KiB of new matches", burst=32_768, a_minute=256)
IMPORTS = Rate("imports", burst=60, a_minute=6)
HEAVY_REQUESTS = Rate("replays, past views and QR codes", burst=600, a_minute=600)
WRONG_CODES = Rate("wrong codes or passphrases", burst=200, a_minute=30)
