"""Every reason for which the server says no, on a socket or over HTTP."""

from enum import StrEnum


class Code(StrEnum):
    MALFORMED = "malformed"
    BAD_NAME = "bad_name"
    BAD_OPTION = "bad_option"
    BAD_FIRST = "bad_first"
    BAD_PROTOCOL = "bad_protocol"
    BAD_RECORD = "bad_record"
    BAD_SEQ = "bad_seq"
    NO_SUCH_GAME = "no_such_game"
    TOO_LARGE = "too_large"

    BAD_TOKEN = "bad_token"
    BAD_ORIGIN = "bad_origin"
    BAD_HOST = "bad_host"
    BAD_PASSPHRASE = "bad_passphrase"
    NOT_HOST = "not_host"
    NOT_YOUR_SEAT = "not_your_seat"
    SPECTATOR = "spectator"
    NO_SPECTATORS = "no_spectators"

    NOT_FOUND = "not_found"
    NO_SUCH_MATCH = "no_such_match"
    NO_SUCH_SEAT = "no_such_seat"
    NO_SUCH_REQUEST = "no_such_request"

    TABLE_FULL = "table_full"
    TOO_FEW_PLAYERS = "too_few_players"
    SEATS_VACANT = "seats_vacant"
    COLOUR_TAKEN = "colour_taken"
    SEAT_ONLINE = "seat_online"
    ALREADY_SEATED = "already_seated"
    ALREADY_STARTED = "already_started"
    NOT_STARTED = "not_started"
    NOT_FINISHED = "not_finished"
    FINISHED = "finished"
    LOG_FULL = "log_full"
    UNREADABLE_MATCH = "unreadable_match"

    NOT_YOUR_TURN = "not_your_turn"
    PAUSED = "paused"
    ILLEGAL = "illegal"
    STALE = "stale"
    ID_REUSED = "id_reused"
    CANNOT_UNDO = "cannot_undo"
    HINTS_OFF = "hints_off"
    CHEERS_OFF = "cheers_off"

    RATE_LIMITED = "rate_limited"
    SERVER_FULL = "server_full"
    STORE_FULL = "store_full"
    UNAVAILABLE = "unavailable"


class Refusal(Exception):
    """A request that was turned down. Only `unavailable` leaves the outcome unknown."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
