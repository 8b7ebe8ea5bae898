"""deploy/nginx.conf and deploy/proxy.yml's three nodes, as plain processes."""

import asyncio
import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

from loadtest.faults.stores import StoreServer
from loadtest.processes import free_address
from tests.browser.user import HOME_HOST
from tests.rig.nodes import several_nodes
from tests.rig.server import wait_until
from zootable_protocol.client import Client

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
LOGIN = ("family", "bamboo")
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def proxy(nginx, folder, port, nodes):
    """What is shipped, with other addresses and places for files, and with a password."""
    (folder / "certs").mkdir()
    key = ["-newkey", "rsa:2048", "-nodes", "-keyout", "certs/privkey.pem"]
    names = ["-subj", f"/CN={HOME_HOST}", "-addext", "subjectAltName=IP:127.0.0.1"]
    command = ["openssl", "req", "-x509", *key, *names, "-out", "certs/fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)

    ports = (node.port for node in nodes)
    text = re.sub(r"[\d.]+:8000", lambda _: f"127.0.0.1:{next(ports)}", CONFIGURATION.read_text())
    text = text.replace("listen 443", f"listen 127.0.0.1:{port}")
    text = text.replace("http {", "http {" + "".join(f"{b}_temp_path {b};" for b in BUFFERS))
    (folder / "passwords").write_text("{}:{{PLAIN}}{}".format(*LOGIN))
    text = text.replace("http {", "http { auth_basic family; auth_basic_user_file passwords;")
    (folder / "nginx.conf").write_text(text)
    # As root, the workers would become a user who cannot enter the folder.
    outside = "daemon off; pid nginx.pid;" + ("user root;" if os.geteuid() == 0 else "")
    command = [nginx, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr", "-g", outside]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
            assert process.poll() is None
            yield ssl.create_default_context(cafile=folder / "certs" / "fullchain.pem")
        finally:
            process.terminate()


async def test_play_goes_on_over_tls_under_a_sub_path_and_a_password_through_a_rolling_restart(
    visit, lacking, tmp_path
):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        lacking("No nginx or no openssl: apt install nginx openssl.")
    port = free_address().port
    url = f"https://{HOME_HOST}:{port}/games/"
    flags = ("--public-url", url, "--trusted-proxy", "127.0.0.1")
    with (
        StoreServer(tmp_path / "store") as store,
        several_nodes(3, store.url, *flags) as nodes,
        proxy(nginx, tmp_path, port, nodes) as trust,
    ):
        with httpx.Client(
            base_url=f"https://127.0.0.1:{port}", verify=trust, timeout=60, auth=LOGIN
        ) as http:
            assert http.get("/games/healthz").status_code == 200
            assert http.get("/games/metrics").status_code == 404
            assert http.get("/games?m=X").headers["location"] == "/games/?m=X"
            assert http.post("/games/api/records", content=b" " * 2**21).json()["code"]

        how = {
            "ignore_https_errors": True,
            "http_credentials": dict(zip(("username", "password"), LOGIN, strict=True)),
        }
        host, guest = people = [await visit(url, **how) for _ in range(2)]
        asked, sockets = [], []
        for person in people:
            person.page.on("request", lambda request: asked.append(request.url))
            person.page.on("websocket", lambda socket: sockets.append(socket.url))
            # A node that stops just as it is asked, or before it has made a replay's steps.
            person.tolerate("WebSocket connection to", "status of 503")
        await host.open()
        await host.click('[data-game="takenoko"] [data-key="together"]')
        await host.press("avatar.panda")
        link = await host.key("link").input_value()
        assert link.startswith(f"{url}?m=")
        await guest.open(link)
        await guest.press("avatar.pig")
        await host.press("start")

        async def play_a_move():
            for person in people:
                if actions := await person.offered():
                    seq = await person.play(actions[0])
                    for viewer in people:
                        await viewer.reach(seq)
                    return seq
            raise AssertionError("Nobody has a move.")

        first = await play_a_move()
        for node in nodes:
            assert (await asyncio.gather(asyncio.to_thread(node.stop), play_a_move()))[0] == 0
            await asyncio.gather(asyncio.to_thread(node.start), play_a_move())
        last = await play_a_move()

        code = re.search(r"m=(\w+)", link)[1]
        async with Client(nodes[0].url) as client:
            assert (await client.summary(code)).seq == last == first + 2 * len(nodes) + 1
        (cookie,) = await host.page.context.cookies()
        assert (cookie["path"], cookie["secure"]) == ("/games/api/device", True)
        assert len(sockets) >= 2 * len(people)
        assert set(sockets) == {f"wss{url.removeprefix('https')}api/matches/{code}/socket"}
        assert all(address.startswith((url, "data:", "blob:")) for address in asked)
        for person in people:
            await person.page.goto("about:blank")
