"""What one greedy or broken device does to a server. Each load returns what it was answered."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

import httpx
import uvloop

from zootable.node import limits

AT_ONCE = 40
FORK_AT = 9_600
MOST_FORKS = 200
LOOP_SECONDS = 8

Answers = Counter[int | str]
Load = Callable[[httpx.AsyncClient, str], Awaitable[Answers]]


async def histories(http: httpx.AsyncClient, code: str) -> Answers:
    return await _at_once(http, [f"/api/matches/{code}/history?seat=all"] * AT_ONCE)


async def past_views(http: httpx.AsyncClient, code: str) -> Answers:
    forks = [await _fork(http, code) for _ in range(AT_ONCE)]
    codes = [fork.json()["match"] for fork in forks if fork.is_success]
    return await _at_once(http, [f"/api/matches/{fork}/view?at={FORK_AT}" for fork in codes])


async def forks(http: httpx.AsyncClient, code: str) -> Answers:
    answers = Answers()
    while answers.total() < MOST_FORKS and answers.keys() <= {201}:
        answers[(await _fork(http, code)).status_code] += 1
    return answers


async def dead_code(http: httpx.AsyncClient, code: str) -> Answers:
    """First as many as would use up the address's wrong codes, then five a second."""
    answers = await _at_once(http, ["/api/matches/00000000"] * 2 * limits.WRONG_CODES.burst)
    return answers + await _loop(http, "/api/matches/00000000", pause=0.2)


async def request_loop(http: httpx.AsyncClient, code: str) -> Answers:
    return await _loop(http, "/api/games", pause=0)


async def silence(http: httpx.AsyncClient, code: str) -> Answers:
    async def wait_for_close(sent: bytes) -> str:
        reader, writer = await asyncio.open_connection(http.base_url.host, http.base_url.port)
        writer.write(sent)
        try:
            with suppress(ConnectionError):
                await asyncio.wait_for(reader.read(), 30)
        except TimeoutError:
            return "open"
        finally:
            writer.close()
        return "closed"

    return Answers(await asyncio.gather(*map(wait_for_close, [b"", b"GET / HT"] * 5 * AT_ONCE)))


LOADS: dict[str, Load] = {
    load.__name__.replace("_", "-"): load
    for load in (histories, past_views, forks, dead_code, request_loop, silence)
}


def run_load(name: str, url: str, code: str) -> Answers:
    """In a process of its own, so that reading the answers delays no one who is being timed."""

    async def run() -> Answers:
        pool = httpx.Limits(max_connections=AT_ONCE)
        async with httpx.AsyncClient(base_url=url, timeout=300, limits=pool) as http:
            return await LOADS[name](http, code)

    return uvloop.run(run())


async def _fork(http: httpx.AsyncClient, code: str) -> httpx.Response:
    return await http.post(f"/api/matches/{code}/forks", json={"at": FORK_AT, "name": "Greedy"})


async def _at_once(http: httpx.AsyncClient, paths: list[str]) -> Answers:
    return Answers(response.status_code for response in await asyncio.gather(*map(http.get, paths)))


async def _loop(http: httpx.AsyncClient, path: str, pause: float) -> Answers:
    answers, end = Answers(), time.monotonic() + LOOP_SECONDS
    while time.monotonic() < end:
        answers[(await http.get(path)).status_code] += 1
        await asyncio.sleep(pause)
    return answers
