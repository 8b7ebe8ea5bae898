import asyncio
import subprocess
import sys
from pathlib import Path

from zootable_protocol.terms import Settings

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_bot.py"


async def test_the_example_plays_a_whole_match(server, client):
    host = await client.create(
        "takenoko", "Host", options={"short": True}, settings=Settings(pace=0)
    )
    bot = await asyncio.create_subprocess_exec(
        sys.executable, EXAMPLE, server.url, host.match.lower(), stdout=subprocess.PIPE
    )
    try:
        assert b"Seated" in await bot.stdout.readline()
        await client.start(host)
        hand_over = f"/api/matches/{host.match}/seats/0/hand-over"
        await client.request("POST", hand_over, dict, {"bot": "easy"}, host.token)
        printed, _ = await bot.communicate()
    finally:
        if bot.returncode is None:
            bot.kill()
    scores = (await client.summary(host.match)).result.scores
    assert (bot.returncode, printed.decode()) == (0, f"Scores: {scores[0]} {scores[1]}\n")


def test_the_example_tells_a_wrong_code_in_one_line(server):
    done = subprocess.run([sys.executable, EXAMPLE, server.url, "00000000"], capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)


def test_the_example_is_short():
    assert len(EXAMPLE.read_text().splitlines()) < 40
