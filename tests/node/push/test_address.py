"""The guard alone: nothing here opens a connection."""

import pytest

from zootable.node.push.address import allowed_origin, named_origin
from zootable_protocol.refusals import Refusal

NAMED = [named_origin(" Push.Example.org:443/ "), named_origin("http://127.0.0.1:9000")]


@pytest.mark.parametrize(
    "origin",
    [
        "https://fcm.googleapis.com",
        "https://web.push.apple.com",
        "https://updates.push.services.mozilla.com",
        "https://wns2-sg2p.notify.windows.com",
        "https://push.example.org",
        "http://127.0.0.1:9000",
    ],
)
def test_the_browsers_services_and_the_operators_hosts_are_allowed(origin):
    assert allowed_origin(f"{origin}/w/?token=a%2B:b", NAMED) == origin


@pytest.mark.parametrize(
    "address",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/fcm.googleapis.com/",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "http://push.example.org/a",
        "https://sub.push.example.org/a",
        "http://127.0.0.1:9001/a",
        "http://[::1]:9000/a",
        "file:///a",
    ],
)
def test_every_other_address_is_refused(address):
    with pytest.raises(Refusal, match="--push-host"):
        allowed_origin(address, NAMED)


@pytest.mark.parametrize("typed", ["", "a b", "push.example.org/path", "ftp://a", "*.example.org"])
def test_an_operator_must_name_a_host(typed):
    with pytest.raises(ValueError, match="is not a host"):
        named_origin(typed)
