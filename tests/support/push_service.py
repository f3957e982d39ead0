"""A push service on loopback, with the browsers behind it. It decrypts what it is sent."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


class Browser:
    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = (urlsafe_b64encode(each).decode().rstrip("=") for each in (point, self.secret))
        self.subscription = {
            "endpoint": endpoint,
            **dict(zip(("p256dh", "auth"), keys, strict=True)),
        }
        self.received = queue.Queue()
        self.replies = []
        """The status and headers for the next requests, before the usual 201."""

    def next(self):
        """The notification, and the headers of its request."""
        return self.received.get(timeout=30)


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def new_browser(self):
        self.browsers.append(Browser(f"{self.origin}/{len(self.browsers)}"))
        return self.browsers[-1]

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[int(self.path[1:])]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        text = http_ece.decrypt(body, private_key=browser.key, auth_secret=browser.secret)
        assert Vapid.verify(self.headers["Authorization"])
        claims = json.loads(urlsafe_b64decode(self.headers["Authorization"].split(".")[1] + "=="))
        assert claims["aud"] == self.server.origin
        status, headers = browser.replies.pop(0) if browser.replies else (201, {})
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()
        browser.received.put((json.loads(text), self.headers))

    def log_message(self, *_):
        pass
