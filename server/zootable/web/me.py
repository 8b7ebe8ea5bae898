"""Routes about one player, across their matches. The bearer token is the player's key."""

from zootable.match.access import hash_token
from zootable.node import limits
from zootable.service import players
from zootable.web.call import Call
from zootable_protocol import bodies


async def matches(call: Call) -> bodies.MyMatches:
    """The matches in which the caller holds a seat, those that wait for it first."""
    after = call.request.query_params.get("after")
    place = None if after is None else players.read_place(after)
    return await players.my_matches(
        call.rooms, call.caller, call.key(), place, bool(call.number("put_away"))
    )


async def replace_key(call: Call, body: bodies.NewKey) -> bodies.Empty:
    """Move all the caller's seats to a new key, which shuts out every device without it."""
    call.charge(limits.NEW_TABLES)
    await players.replace_key(call.rooms, call.caller, call.key(), hash_token(body.token))
    return bodies.Empty()


async def subscribe(call: Call, body: bodies.Subscription) -> bodies.Empty:
    """Have the caller's alerts sent to a browser's push subscription."""
    call.charge(limits.NEW_TABLES)
    await call.node.push.subscribe(call.key(), body)
    return bodies.Empty()


async def unsubscribe(call: Call, body: bodies.PushEndpoint) -> bodies.Empty:
    """Send the caller's alerts there no more."""
    await call.node.push.unsubscribe(call.key(), body.endpoint)
    return bodies.Empty()


async def push_key(call: Call) -> bodies.PushKey:
    """The key with which a browser subscribes to this server's alerts."""
    return bodies.PushKey(await call.node.push.public_key())
