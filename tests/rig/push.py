"""A browser's push subscription and a push service on loopback, written from the RFCs."""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Device:
    def __init__(self, endpoint):
        self.endpoint = endpoint
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    def subscription(self, language="en"):
        keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}
        return {"endpoint": self.endpoint, "keys": keys, "language": language}

    def decrypt(self, body):
        """RFC 8291, section 3.4."""
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded[-1] == 2
        return json.loads(padded[:-1])


def claims_signed_by(key, authorization):
    """RFC 8292, section 3."""
    fields = dict(part.strip().split("=", 1) for part in authorization[len("vapid ") :].split(","))
    assert fields["k"] == key
    signed, _, signature = fields["t"].rpartition(".")
    r, s = (int.from_bytes(half) for half in (_raw(signature)[:32], _raw(signature)[32:]))
    _point(_raw(key)).verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(_raw(signed.partition(".")[2]))


class PushService(ThreadingHTTPServer):
    """Keeps what is posted to each path, and gives the `answers` queued for it, then 201."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.posts, self.answers = [], {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def device(self):
        return Device(f"{self.origin}/{os.urandom(8).hex()}")

    def posts_to(self, device):
        return [(headers, body) for url, headers, body in self.posts if url == device.endpoint]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        url = self.server.origin + self.path
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, headers = (self.server.answers.get(url) or [(201, {})]).pop(0)
        self.server.posts.append((url, self.headers, body))
        self.send_response(status)
        for name, value in {"content-length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass
