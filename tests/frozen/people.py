"""A player's games, a club and an alert to freeze, and the questions whose answers must last."""

from contextlib import suppress
from functools import partial

from tests.rig.clubs import Club
from tests.rig.tables import Table, call, end_now, eventually, playing
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Refusal, new_token


async def make_people(client, device):
    """Each question is a path and a token. No table is left open, since that would expire."""
    key, paths = new_token(), []
    for fate in ("paused", "ended", "put away"):
        async with playing(client, game="safari") as table:
            host = table.seats[0]
            await table.play(12)
            await call(client, host, "POST", "/keys", {"token": key})
            if fate == "paused":
                await call(client, host, "POST", "/pause", {"paused": True})
            elif fate == "put away":
                await end_now(client, table)
                await call(client, host, "PUT", "/put-away", {"put_away": True})
        if fate == "ended":
            await eventually(partial(_end, client, host))
        paths += [f"/api/matches/{host.match}{part}" for part in ("", "/view", "/events")]
        paths += [] if fate == "paused" else [f"/api/matches/{host.match}/record"]
    await client.request("PUT", "/api/me/alerts", dict, device.subscription("zh"), key)
    paths += ["/api/me/matches", "/api/me/matches?put_away=1", "/api/alerts/key"]

    club = await Club.make(client, ["小美", "=1+1"])
    (code,) = await club.deal([["小美", "=1+1"]])
    seats = [await _sit(client, code, seat) for seat in range(2)]
    one, two = (client.connect(code, each.token) for each in seats)
    async with one, two:
        await club.call("POST", "/last-round")
        await Table(code, seats, [one, two]).play()
    of_club = [f"/api/clubs/{club.club}{part}" for part in ("/results", "/results.csv")]
    return [(path, key) for path in paths] + [(path, club.token) for path in of_club]


async def _end(client, host):
    with suppress(Refusal):  # Until the other player's socket is seen to be gone.
        return await call(client, host, "POST", "/end")


async def _sit(client, code, seat):
    body = {"name": "Anyone", "seat": seat}
    return await client.request("POST", f"/api/matches/{code}/seats", Seated, body)


def answer(server, path, token):
    response = server.get(path, headers={"authorization": f"Bearer {token}"}).raise_for_status()
    return response.text if path.endswith(".csv") else response.json()
