"""Every bound on one club. docs/operations.md lists them."""

MAX_CLUB_NAME = 60
MAX_MEMBERS = 1_000
MAX_TABLES_A_ROUND = 250
MAX_CLUB_MATCHES = 10_000
MAX_CLUB_ENTRIES = 5_000
MAX_CLUB_LOG_BYTES = 4 * 2**20
MAX_CLUB_BODY_BYTES = 256 * 1024
"""For a roster or a round, which may be larger than any other body."""
MAX_SOCKETS_A_CLUB = 2_000
"""On one worker."""
