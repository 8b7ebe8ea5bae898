from ipaddress import ip_network

import pytest
from starlette.datastructures import Headers

from zootable.web import addresses
from zootable.web.config import Config


def config(**chosen):
    return Config(**{"store_url": "", "host": "127.0.0.1", "port": 8000} | chosen)


@pytest.mark.parametrize(
    ("peer", "forwarded", "caller"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.2", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "192.0.2.66, 198.51.100.1, 10.0.0.3", "198.51.100.1"),
        ("10.0.0.2", "", "10.0.0.2"),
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
