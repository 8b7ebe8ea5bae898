"""Run by the Python of a clean install: it must serve the whole client, and a whole match."""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

import zootable
from zootable_protocol.client import Client

COMMAND = Path(sys.executable).with_name("zootable")
PACKAGE = Path(zootable.__file__).parent
UNPACKED = {"service-worker.js"}


def check_client(url, source):
    assert PACKAGE.is_relative_to(sys.prefix), f"{PACKAGE} is not the installed package"
    client = PACKAGE / "web" / "client"
    shipped = [path.relative_to(client) for path in client.rglob("*") if path.is_file()]
    junk = [
        path for path in shipped if path.suffix in (".ts", ".md", ".pyc") or path.stem == "deno"
    ]
    assert not junk, f"the package holds {junk}"
    tracked = subprocess.check_output(["git", "-C", source, "ls-files", "*.js", "*.css", "*.svg"])
    with httpx.Client(base_url=url) as http:
        packs = re.search(r"packs/\w+", http.get("/").raise_for_status().text)[0]
        assert "screens/home.js" in http.get(f"/{packs}/main.js.json").raise_for_status().json()
        for name in tracked.decode().splitlines():
            if not name.endswith(("_test.js", ".test.js", "loader.js")):
                path = f"/{name}" if name in UNPACKED else f"/{packs}/{name}.json"
                assert http.get(path).raise_for_status().content


async def play(url, game):
    """Against real bots, so that their worker processes start too."""
    async with asyncio.timeout(300), Client(url) as server:
        host = await server.create(game.id, "小美")
        change = {"settings": {"pace": 0}}
        await server.request("PATCH", f"/api/matches/{host.match}", dict, change, host.token)
        for _ in range(game.min_players - 1):
            await server.add_bot(host, "normal")
        await server.start(host)
        async with server.connect(host.match, host.token) as table:
            async for turn in table.turns():
                await turn.act(random.choice(turn.legal))
        subprocess.run([COMMAND, "verify", "-"], input=await server.record(host.match), check=True)


async def play_each_game(url):
    async with Client(url) as server:
        for game in await server.games():
            await play(url, game)


def main():
    with tempfile.TemporaryDirectory() as data:
        serve = [COMMAND, "serve", "--port", "0", "--data", data, "--no-rate-limits"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = re.search(r"http://\S+", server.stdout.readline())[0]
                check_client(url, sys.argv[1])
                asyncio.run(play_each_game(url))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
