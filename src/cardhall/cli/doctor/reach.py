"""Checks that a browser gets as far as the front page."""

import base64
import hashlib
import re
import socket
import ssl
import time
from typing import Any, cast
from urllib.parse import urlsplit

from cardhall.cli.doctor.findings import Failure, Finding, ok, warning
from cardhall.cli.doctor.visitor import TIMEOUT_SECONDS, Reply, Visitor

_WHOLE_HOST = "Have the proxy pass every path of this host name to Cardhall, unchanged."
_PROXY_CANNOT_REACH = (502, 503, 504)
_SCRIPT = re.compile(rb'<script[^>]* src="(/assets/[\w.-]+\.js)"')


def check_name(visitor: Visitor) -> Finding:
    host, port = _endpoint(visitor)
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Failure(
            f"DNS does not know the name {host}.",
            "Check its spelling, and its A or AAAA record. A new name can take ten minutes.",
        ) from None
    if host.endswith(".trycloudflare.com"):
        return warning(
            "A quick tunnel gets a new address at each start, and every guest is then lost.",
            "Run `cardhall setup` for an address that lasts.",
        )
    return ok(f"{host} is at {', '.join(dict.fromkeys(str(each[4][0]) for each in found))}.")


def check_connection(visitor: Visitor) -> Finding:
    host, port = _endpoint(visitor)
    try:
        socket.create_connection((host, port), TIMEOUT_SECONDS).close()
    except ConnectionRefusedError:
        raise Failure(
            f"Nothing is listening on port {port}.",
            "Start Cardhall and its proxy. Without a proxy, Cardhall needs --host 0.0.0.0.",
        ) from None
    except OSError as error:
        raise Failure(
            f"Port {port} does not answer ({error.strerror or error}).",
            "Open that port in the firewall, and check that the name points at the right machine.",
        ) from None
    return ok(f"Port {port} answers.")


def check_certificate(visitor: Visitor) -> Finding:
    if not visitor.origin.startswith("https:"):
        return warning(
            "Plain HTTP has no certificate, so others on the network can read passwords and hands.",
            "That is fine at home. For the internet, `cardhall setup` sets up HTTPS.",
        )
    host, port = _endpoint(visitor)
    try:
        with (
            socket.create_connection((host, port), TIMEOUT_SECONDS) as plain,
            visitor.tls.wrap_socket(plain, server_hostname=host) as secure,
        ):
            certificate = cast(dict[str, Any], secure.getpeercert())
    except ssl.SSLCertVerificationError as error:
        raise Failure(
            f"Browsers will refuse the certificate: {error.verify_message.rstrip('.')}.",
            f"Get or renew a certificate for {host}, and serve its whole chain.",
        ) from None
    except OSError as error:
        raise Failure(
            f"Port {port} gave no certificate ({getattr(error, 'reason', None) or error}).",
            "If it serves plain HTTP, use http://. If Caddy is still waiting for a certificate, "
            "open ports 80 and 443, and read its log.",
        ) from None
    start, end = (ssl.cert_time_to_seconds(certificate[key]) for key in ("notBefore", "notAfter"))
    if end - time.time() < (end - start) / 10:  # It should have been renewed with a third left.
        return warning(
            f"It runs out on {certificate['notAfter']}.", "Renew it, and see why that is overdue."
        )
    return ok(f"It is valid until {certificate['notAfter']}.")


def check_page(visitor: Visitor) -> Finding:
    page = visitor.request("GET", "/")
    _require_ok(page, "The front page")
    script = _SCRIPT.search(page.body)
    if not script or b"cardhall" not in page.body.lower():
        raise Failure("The front page is not Cardhall's.", _WHOLE_HOST)
    loaded = visitor.request("GET", script[1].decode())
    _require_ok(loaded, "The page's script")
    if "javascript" not in loaded.headers.get("content-type", ""):
        raise Failure("The page's script came back as something else.", _WHOLE_HOST)
    return ok("The page and its script load.")


def check_offline_copy(visitor: Visitor) -> Finding:
    worker = visitor.request("GET", "/sw.js")
    if worker.status != 200 or "javascript" not in worker.headers.get("content-type", ""):
        return warning(
            "/sw.js does not load, so there are no notifications and no offline games.", _WHOLE_HOST
        )
    page = visitor.request("GET", "/index.html")
    if any("no-cache" not in each.headers.get("cache-control", "") for each in (worker, page)):
        return warning(
            "A proxy lets the page or /sw.js be cached, which keeps players on an old client.",
            "Have it pass on Cardhall's Cache-Control header, and obey it.",
        )
    script = _SCRIPT.search(page.body)
    files = [page, visitor.request("GET", script[1].decode())] if script else [page]
    # The worker lists the hash of each file that it will keep.
    if any(base64.b64encode(hashlib.sha256(f.body).digest()) not in worker.body for f in files):
        return warning(
            "A proxy changes the page or its script, so browsers keep no offline copy.",
            "Turn off its minifying and the scripts that it adds, and empty its cache.",
        )
    if not visitor.origin.startswith("https:"):
        return ok("Its files are right, but browsers keep them only over HTTPS.")
    return ok("Browsers can keep the solo games.")


def check_health(visitor: Visitor) -> Finding:
    health = visitor.request("GET", "/api/health")
    if b"store_unavailable" in health.body:
        raise Failure(
            "The server cannot write to its database.",
            "Make room on its disk, or start its PostgreSQL. Its log has the cause.",
        )
    _require_ok(health, "/api/health")
    if health.json(dict[str, str]) != {"status": "ok"}:
        raise Failure("Something other than Cardhall answers under /api.", _WHOLE_HOST)
    return ok("The server can store moves.")


def _require_ok(reply: Reply, subject: str) -> None:
    if location := reply.headers.get("location"):
        raise Failure(
            f"{subject} redirects to {location}",
            "If Cardhall is there, check that address, and give it to the players.",
        )
    if reply.status in _PROXY_CANNOT_REACH:
        raise Failure(
            f"A proxy answers {reply.status}: it cannot reach Cardhall.",
            "Start Cardhall, and check that the proxy names its port, which is 8090 by default.",
        )
    if reply.status in (401, 403):
        raise Failure(
            f"A proxy refuses visitors with {reply.status}.",
            "Remove the proxy's sign-in. To keep strangers out, let people in by invitation.",
        )
    if b"has not been built" in reply.body:
        raise Failure("The server has no web client.", "Run `make run`, or install it with pip.")
    if reply.status != 200:
        raise Failure(f"{subject} answers {reply.status}.", _WHOLE_HOST)


def _endpoint(visitor: Visitor) -> tuple[str, int]:
    parts = urlsplit(visitor.origin)
    return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
