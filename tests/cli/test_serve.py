import signal
import socket

import pytest

from tests.cli.command import mistake
from tests.rig.server import Server
from zootable.store.process import stores_on


def test_by_default_it_listens_here_alone_and_says_how_to_let_the_home_in(server):
    assert f"Open {server.url}/" in server.output
    assert "--host 0.0.0.0" in server.output
    assert server.get("/healthz").status_code == 200
    assert server.get("/api/server").json()["reach"] == "computer"


def test_a_public_address_is_printed_as_a_qr_code_and_ctrl_c_stops_the_store(tmp_path):
    with Server(data=tmp_path, env={"ZOOTABLE_PUBLIC_URL": "https://example.org/zoo"}) as server:
        assert "https://example.org/zoo/ or scan" in server.output
        assert "█" in server.output
        assert server.get("/api/server").json()["url"] == "https://example.org/zoo/"
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert not stores_on(tmp_path / "store")


def test_a_busy_port_is_named(server, tmp_path):
    assert f"Port {server.port} is already in use" in mistake(
        "serve", "--port", server.port, "--data", tmp_path
    )


def test_a_second_server_on_one_folder_is_refused(server):
    assert str(server.data) in mistake("serve", "--port", 0, "--data", server.data)
    assert server.get("/healthz").status_code == 200


def test_a_store_that_is_not_there_is_named_without_its_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        message = mistake("serve", "--port", 0, "--redis", f"redis://:sesame@127.0.0.1:{port}")
    assert "Cannot use the store" in message
    assert "sesame" not in message


@pytest.mark.parametrize(
    "arguments",
    [
        ("--public-url", "example.org"),
        ("--trusted-proxy", "proxy"),
        ("--wait-replicas", 1),
        ("--workers", 0),
    ],
)
def test_a_bad_setting_is_named(tmp_path, arguments):
    assert arguments[0] in mistake("serve", "--data", tmp_path, *arguments)
