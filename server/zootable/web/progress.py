"""Routes for a match's awards, and for a player's progress."""

from zootable.bundles.registry import bundle_of
from zootable.match.awards import awards as choose_awards
from zootable.match.checks import require_finished
from zootable.node import limits
from zootable.service.progress import counts_of, my_progress
from zootable.web.call import Call
from zootable.web.endpoint import Endpoint
from zootable_protocol.progress import Awards, MyProgress


async def awards(call: Call) -> Awards:
    """One true award for each seat of a finished match."""
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "An award")
    call.charge(limits.HEAVY_REQUESTS)
    await room.projecting.settle()  # The counts are kept with the summary.
    counts = await counts_of(call.node, call.caller, room.code, room.replica.log.head)
    names = bundle_of(room.match.rules).counting.awards
    return Awards(choose_awards(names, counts.seats, room.match.table.people))


async def mine(call: Call) -> MyProgress:
    """The caller's results, record against others and counts, in each game."""
    return await my_progress(call.node, call.caller, call.key())


ENDPOINTS = (
    Endpoint("GET", "/api/matches/{match}/awards", awards, token="optional"),
    Endpoint("GET", "/api/me/progress", mine),
)
