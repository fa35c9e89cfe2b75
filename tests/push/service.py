"""A stand-in for a browser's push service, on loopback. It checks each signature, and decrypts as the browser would."""

import base64
import itertools
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.serving import PATIENCE, eventually

_ids = itertools.count()


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Browser:
    """One subscription. `statuses` are the next answers, and no answer goes out while `answering` is clear."""

    def __init__(self, origin):
        self.path = f"/send/{next(_ids)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}
        self.requests, self.statuses, self.answering = [], [], threading.Event()
        self.answering.set()

    @property
    def notices(self):
        return [self._decrypted(body) for _, body in self.requests]

    @property
    def texts(self):
        return [notice["body"] for notice in self.notices]

    def wait_for(self, count):
        eventually(lambda: len(self.requests) >= count)
        return self.notices

    def claims(self, server_key):
        """Of the last request's signature (RFC 8292). Raises unless that key made it."""
        scheme, _, parts = self.requests[-1][0]["Authorization"].partition(" ")
        fields = dict(part.strip().split("=", 1) for part in parts.split(","))
        assert (scheme, fields["k"]) == ("vapid", server_key)
        signed, _, signature = fields["t"].rpartition(".")
        r, s = (int.from_bytes(_decoded(signature)[start : start + 32]) for start in (0, 32))
        _point(_decoded(server_key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        return json.loads(_decoded(signed.split(".")[1]))

    def _decrypted(self, body):
        """By RFC 8291 itself, and not by the library that encrypted it."""
        salt, theirs, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(theirs))
        secret = HKDF(hashes.SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + theirs).derive(shared)
        key = HKDF(hashes.SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(hashes.SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\x02"))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.browsers = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        for browser in self.browsers.values():
            browser.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A server that was killed no longer takes its answer."""

    def browser(self):
        browser = Browser(f"http://{self.host}")
        self.browsers[browser.path] = browser
        return browser

    def subscribe(self, server, token, **arguments):
        browser = self.browser()
        response = server.post("/api/push/subscriptions", browser.subscription, token, **arguments)
        assert response.status_code == 201, response.text
        return browser


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        status = browser.statuses.pop(0) if browser.statuses else 201
        browser.requests.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        browser.answering.wait(PATIENCE)
        self.send_response(status)
        self.send_header("Location", self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
