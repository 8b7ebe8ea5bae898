"""Where an alert may be sent. The address is a client's input, and must not reach just anywhere."""

import re
from collections.abc import Collection

from zootable_protocol.refusals import Code, Refusal

# Chrome and its kin, Safari, Firefox and Edge.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+"
    r"(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))"
)
# Stricter than any URL parser, so that no two of them can differ on the host.
_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(:[0-9]{1,5})?)/[!-\[\]-~]*")


def allowed_origin(endpoint: str, named: Collection[str]) -> str:
    """The address's origin, if it is a known push service's or one that the operator `named`."""
    address = _ADDRESS.fullmatch(endpoint)
    if address is None or not (_KNOWN_SERVICES.fullmatch(address[1]) or address[1] in named):
        message = "Alerts go only to the browsers' push services, and to hosts in --push-host."
        raise Refusal(Code.MALFORMED, message)
    return address[1]


def named_origin(typed: str) -> str:
    """What an operator's `HOST`, `HOST:PORT` or `http://HOST:PORT` allows."""
    text = typed.strip().lower().rstrip("/")
    origin = text if "://" in text else f"https://{text}"
    if (address := _ADDRESS.fullmatch(f"{origin}/")) is None or address[1] != origin:
        raise ValueError(f"{typed!r} is not a host, such as push.example.org")
    return origin.removesuffix(":443") if origin.startswith("https") else origin
