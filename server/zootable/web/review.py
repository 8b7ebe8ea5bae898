"""Routes that review a finished match."""

from msgspec.json import encode
from starlette.responses import Response

from zootable.live.room import Room
from zootable.match.checks import require_finished
from zootable.review import jobs
from zootable.service.reviews import find_review
from zootable.web.call import Call
from zootable.web.endpoint import Endpoint, as_json
from zootable.web.history import in_worker
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.review import Attempt, PastHint, Review, ReviewProgress, Tried, TriedLine

REVIEW = "/api/matches/{match}/review"


async def review(call: Call) -> Response:
    """The review of a finished match. While it is being made, 202 and how far it has come."""
    found = await find_review(call.node, await _finished(call), call.caller)
    return as_json(encode(found), 202) if isinstance(found, ReviewProgress) else as_json(found)


async def try_turn(call: Call, body: Attempt) -> Response:
    """Play a turn again: the position after these moves and, once the turn is over, a verdict."""
    room = await _finished(call)
    return as_json(await in_worker(call, room, room.match.moved_at, jobs.tried, body))


async def line(call: Call, body: Attempt) -> Response:
    """The positions before and after each of these moves, such as those of a better turn."""
    room = await _finished(call)
    return as_json(await in_worker(call, room, room.match.moved_at, jobs.tried_line, body))


async def hint(call: Call) -> Response:
    """A move for the seat that was to act at `at`, by what it knew then."""
    room, at = await _finished(call), call.number("at")
    if at is None:
        raise Refusal(Code.MALFORMED, "A hint needs at, the seq of its position.")
    return as_json(await in_worker(call, room, room.match.moved_at, jobs.hint, at))


async def _finished(call: Call) -> Room:
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "A review")
    return room


ENDPOINTS = (
    Endpoint("GET", REVIEW, review, gives=Review, meanwhile=ReviewProgress, token="optional"),
    Endpoint("POST", f"{REVIEW}/try", try_turn, gives=Tried, token="optional"),
    Endpoint("POST", f"{REVIEW}/line", line, gives=TriedLine, token="optional"),
    Endpoint("GET", f"{REVIEW}/hint", hint, query=("at",), gives=PastHint, token="optional"),
)
