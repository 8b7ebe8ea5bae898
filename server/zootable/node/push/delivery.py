"""One message to one push service."""

import asyncio
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from zootable.node.push.alert import Alert
from zootable_protocol.bodies import PushKeys, Subscription
from zootable_protocol.refusals import Code, Refusal

_KEEP_SECONDS = 3 * 24 * 3600
_SIGNATURE_SECONDS = 12 * 3600
_TIMEOUT_SECONDS = 10
_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 60
_AUTH_BYTES = 16


def new_key() -> bytes:
    vapid = Vapid()
    vapid.generate_keys()
    return bytes(vapid.private_pem())


class Delivery:
    """Encrypts, signs and posts alerts, over connections that it keeps."""

    def __init__(self, private_key: bytes, contact: str) -> None:
        self._vapid = Vapid.from_pem(private_key)
        self._vapid.conf["no-strict"] = True  # Its pattern for a contact refuses a path or a port.
        self._contact = contact
        self._http = httpx.AsyncClient(follow_redirects=False, timeout=_TIMEOUT_SECONDS)

    @property
    def public_key(self) -> str:
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    @staticmethod
    def check_keys(keys: PushKeys) -> None:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(keys.p256dh))
            if len(_decode(keys.auth)) != _AUTH_BYTES:
                raise ValueError
        except ValueError:
            message = "keys needs a P-256 point and a secret of 16 bytes, both in base64url."
            raise Refusal(Code.MALFORMED, message) from None

    async def post(self, origin: str, subscription: Subscription, alert: Alert) -> int | None:
        """The service's last status, or None if it could not be reached."""
        body, headers = await asyncio.to_thread(self._seal, origin, subscription, alert)
        for attempt in range(1, _ATTEMPTS + 1):
            request = self._http.stream(
                "POST", subscription.endpoint, content=body, headers=headers
            )
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS), request as response:
                    status, wait = response.status_code, response.headers.get("retry-after", "")
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError):
                return None  # It may have arrived, and twice is worse than never.
            if status not in (429, 503) or attempt == _ATTEMPTS:
                break
            await asyncio.sleep(
                min(int(wait[:9]) if wait.isdecimal() else 5, _LONGEST_WAIT_SECONDS)
            )
        return status

    async def close(self) -> None:
        await self._http.aclose()

    def _seal(
        self, origin: str, subscription: Subscription, alert: Alert
    ) -> tuple[bytes, dict[str, str]]:
        body = http_ece.encrypt(
            alert.payload(subscription.language),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_decode(subscription.keys.p256dh),
            auth_secret=_decode(subscription.keys.auth),
        )
        claims = {"aud": origin, "sub": self._contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
        return body, self._vapid.sign(claims) | {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEEP_SECONDS),
            "Topic": alert.topic,
        }


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
