import asyncio
import signal
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.cli.command import ZOOTABLE, mistake
from zootable_protocol.terms import Settings

FIRST_MOVE = "def choose(sight, luck):\n    return sight.legal[0]\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "my bot.py"
    path.write_text(FIRST_MOVE)
    return path


@asynccontextmanager
async def seated(*arguments):
    """The running command, and the link to its seat."""
    bot = await asyncio.create_subprocess_exec(
        *ZOOTABLE, "bot", *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        yield bot, (await bot.stdout.readline()).decode().split()[-1]
    finally:
        if bot.returncode is None:
            bot.kill()
            await bot.wait()


async def test_a_broken_bot_is_mended_and_goes_on_in_its_seat(server, client, file):
    host = await client.create("safari", "Host", first=1, settings=Settings(pace=0))
    path = f"/api/matches/{host.match}"
    file.write_text(FIRST_MOVE.replace("[0]", "[99]"))
    async with seated(file, f"{server.url}/?m={host.match}") as (bot, link):
        await client.start(host)
        told = (await bot.communicate())[1].decode()
    assert (bot.returncode, told.count("\n")) == (1, 1)
    assert f"table {host.match}, seed 0, seq 3: {file} raised IndexError" in told

    file.write_text(FIRST_MOVE)
    async with client.connect(host.match, host.token) as table:
        await table.until(lambda: table.presence.online == [0])
        await client.request("PATCH", path, dict, {"settings": {"pace": 5000}}, host.token)
        await client.request("POST", f"{path}/seats/1/hand-over", dict, {"bot": "easy"}, host.token)
        async with seated(file, link) as (bot, _):
            assert "bot" not in (await client.request("GET", path, dict))["seats"]["1"]
            await client.request("POST", f"{path}/last-round", dict, {}, host.token)
            async for turn in table.turns():
                await turn.act(turn.legal[0])
            printed, _ = await bot.communicate()
    assert bot.returncode == 0
    assert f"my bot: {table.public['result']['scores'][1]}" in printed.decode()


async def test_ctrl_c_before_the_start_frees_the_seat(server, client, file):
    host = await client.create("touch", "Host")
    async with seated(file, host.match.lower(), "--server", server.url, "--name", "阿寶") as (
        bot,
        _,
    ):
        assert (await client.summary(host.match)).seats[1].name == "阿寶"
        bot.send_signal(signal.SIGINT)
        assert (await bot.communicate())[1].strip() == b""
    assert (bot.returncode, len((await client.summary(host.match)).seats)) == (130, 1)


def test_a_wrong_table_or_address_is_named(server, file):
    assert "no match with this code" in mistake("bot", file, "00000000", "--server", server.url)
    as_shown = f"{server.url.removeprefix('http://')}/?m=00000000"
    assert "no match with this code" in mistake("bot", file, as_shown)
    assert "--server" in mistake("bot", file, "00000000", "--server", "localhost")
