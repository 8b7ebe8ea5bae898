from contextlib import nullcontext
from ipaddress import ip_network

import pytest
from starlette.datastructures import Headers

from zootable.web import addresses
from zootable.web.config import Config
from zootable_protocol.refusals import Refusal


def config(**chosen):
    return Config(**{"store_url": "", "host": "127.0.0.1", "port": 8000} | chosen)


@pytest.mark.parametrize(
    ("peer", "forwarded", "caller"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.2", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "192.0.2.66, 198.51.100.1, 10.0.0.3", "198.51.100.1"),
        ("10.0.0.2", "", "10.0.0.2"),
        ("10.0.0.2", "198.51.100.1:5000, 10.0.0.3:80", "198.51.100.1"),
        ("10.0.0.2", "[2001:db8:0:1::5]:5000", "2001:db8:0:1::/64"),
        ("10.0.0.2", "_hidden7", "_hidden7"),
        ("::ffff:10.0.0.2", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(peer, forwarded, caller):
    proxied = config(trusted_proxies=(ip_network("10.0.0.0/8"),))
    assert addresses.caller_of(proxied, peer, Headers({"x-forwarded-for": forwarded})) == caller


@pytest.mark.parametrize(
    ("chosen", "asked_host", "expected"),
    [
        ({}, "127.0.0.1:8000", ("computer", None)),
        ({"host": "0.0.0.0"}, "localhost:8000", ("network", "http://192.168.1.20:8000/")),
        ({"host": "0.0.0.0"}, "[::1]:8000", ("network", "http://192.168.1.20:8000/")),
        ({"host": "0.0.0.0"}, "laptop.local:8000", ("network", None)),
        ({"host": "10.1.2.3"}, "localhost", ("network", "http://10.1.2.3:8000/")),
        ({"host": "0.0.0.0", "in_container": True}, "localhost:8000", ("computer", None)),
        ({"host": "0.0.0.0", "in_container": True}, "192.168.1.9:8000", ("network", None)),
        ({}, "tunnel.example.org", ("public", None)),
        (
            {"public_url": "https://example.org/z/"},
            "localhost",
            ("public", "https://example.org/z/"),
        ),
    ],
)
def test_an_invitation_carries_an_address_that_a_guest_can_reach(
    monkeypatch, chosen, asked_host, expected
):
    monkeypatch.setattr(addresses, "_home_address", lambda: "192.168.1.20")
    assert addresses.invitation(config(**chosen), asked_host) == expected


TUNNEL = {"public_url": "https://桌遊.example/"}
PROXY = {"trusted_proxies": (ip_network("127.0.0.1"),)}


@pytest.mark.parametrize(
    ("chosen", "headers", "allowed"),
    [
        ({}, {"host": "127.0.0.1:8000"}, True),
        ({}, {"host": "[::1]:9000"}, True),
        ({}, {"host": "LocalHost.:8000"}, True),
        ({}, {"host": "zoo.localhost"}, True),
        ({}, {"host": "rebound.example:8000"}, False),
        ({}, {"host": "127.0.0.1.rebound.example"}, False),
        ({}, {"host": "rebound.example", "x-forwarded-host": "localhost"}, False),
        ({"host": "::1"}, {"host": "rebound.example"}, False),
        ({"host": "localhost"}, {"host": "rebound.example"}, False),
        ({"host": "0.0.0.0"}, {"host": "laptop.example"}, True),
        (TUNNEL, {"host": "xn--hyv330g.example"}, True),
        (TUNNEL, {"host": "upstream"}, True),
        (TUNNEL | PROXY, {"host": "rebound.example"}, False),
        (PROXY, {"host": "games.example", "x-forwarded-for": "198.51.100.1"}, True),
    ],
)
def test_a_server_on_loopback_answers_only_to_its_own_names(chosen, headers, allowed):
    with nullcontext() if allowed else pytest.raises(Refusal, match="--public-url"):
        addresses.check_host(config(**chosen), "127.0.0.1", Headers(headers))


def test_a_chinese_public_url_is_the_same_site_as_its_punycode():
    def check(origin):
        headers = Headers({"host": "127.0.0.1:8000", "origin": origin})
        addresses.check_origin(config(**TUNNEL), "127.0.0.1", headers)

    check("https://xn--hyv330g.example")
    with pytest.raises(Refusal):
        check("https://xn--hxv612g.example")
