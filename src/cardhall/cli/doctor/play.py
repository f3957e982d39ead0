"""Checks of what a player needs once the page has loaded."""

import json
import time
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from msgspec import Struct
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from cardhall.cli.doctor.findings import Failure, Finding, ok, warning
from cardhall.cli.doctor.visitor import TIMEOUT_SECONDS, NoReply, Reply, Visitor

ECHO = "/api/diagnostics/echo"
LEAST_GAP_SECONDS = 1
"""Between two events that are sent 2 s apart."""
UPLOAD_SECONDS = 60
MOST_UPLOAD_BYTES = 16 * 2**20
_NOBODY = "doctor"
"""A token that the server will refuse, in a way that shows that it arrived."""


class _Site(Struct):
    public_url: str | None
    sign_ups: str


class _Echo(Struct):
    address: str
    port: int
    forwarded_for: str | None
    has_authorization: bool
    body_bytes: int
    most_upload_bytes: int


def check_sign_in(visitor: Visitor) -> Finding:
    bearer = {"Authorization": f"Bearer {_NOBODY}"}
    if not _echo_in(visitor.request("POST", ECHO, headers=bearer)).has_authorization:
        raise Failure(
            "A proxy drops the Authorization header, so nobody stays signed in.",
            "Have the proxy pass that header on.",
        )
    nameless = visitor.request("POST", "/api/auth/guest", json={"username": ""})
    if b"invalid_request" not in nameless.body:
        raise Failure(
            f"A request to sign in does not reach Cardhall: the reply is {nameless.status}.",
            "Have the proxy pass on every request under /api.",
        )
    match _site(visitor).sign_ups:
        case "closed":
            return warning("Nobody new can join.", "To let people in, change that on /admin.")
        case "invited":
            return ok("It works. A newcomer needs a table's link.")
    return ok("It works. Anyone who finds the address can join.")


def check_websocket(visitor: Visitor) -> Finding:
    url, cause = f"ws{visitor.origin.removeprefix('http')}/api/ws", "no answer came"
    tls = visitor.tls if url.startswith("wss:") else None
    try:
        with connect(
            url,
            ssl=tls,
            proxy=None,
            additional_headers={"Origin": visitor.origin},
            open_timeout=TIMEOUT_SECONDS,
            close_timeout=1,
        ) as socket:
            socket.send(json.dumps({"type": "auth", "token": _NOBODY}))
            if "not known" in str(socket.recv(TIMEOUT_SECONDS)):
                return ok("Messages pass both ways.")
    except (WebSocketException, OSError, ValueError) as error:
        cause = str(error) or cause
    return warning(
        f"WebSockets are blocked ({cause}). Play goes on by a slower way.",
        "Have the proxy use HTTP/1.1, and pass on the Upgrade and Connection headers.",
    )


def check_event_stream(visitor: Visitor) -> Finding:
    arrivals: list[float] = []
    deadline = time.monotonic() + TIMEOUT_SECONDS
    with suppress(NoReply), visitor.stream("GET", "/api/realtime/diagnostics") as stream:
        for chunk in stream.iter_bytes():
            arrivals += [time.monotonic()] * chunk.count(b"data:")
            if time.monotonic() > deadline:
                break
    if len(arrivals) != 2:
        return warning(
            "Event streams are blocked. Where WebSockets fail too, phones will poll.",
            "Have the proxy pass on /api/realtime, and leave its replies open.",
        )
    if arrivals[1] - arrivals[0] < LEAST_GAP_SECONDS:
        return warning(
            "A proxy buffers event streams. Where WebSockets fail too, phones will poll.",
            "Turn buffering and compression off for text/event-stream.",
        )
    return ok("Events arrive as they are sent.")


def check_upload(visitor: Visitor) -> Finding:
    size = min(_echo_in(visitor.request("POST", ECHO)).most_upload_bytes, MOST_UPLOAD_BYTES)
    megabytes = size // 2**20
    try:
        reply = visitor.request("POST", ECHO, content=bytes(max(size, 0)), timeout=UPLOAD_SECONDS)
        if (echo := reply.json(_Echo)) and echo.body_bytes == size:
            return ok(f"A picture of {megabytes} MB gets through.")
        cause = f"the reply is {reply.status}"
    except NoReply as error:
        cause = str(error)
    return warning(
        f"A picture of {megabytes} MB does not get through: {cause}.",
        f"Raise the proxy's limit on a body. In nginx: client_max_body_size {megabytes + 1}m;",
    )


def check_invitations(visitor: Visitor) -> Finding:
    used = _site(visitor).public_url or visitor.origin
    if used != visitor.origin:
        return warning(
            f"Invitations lead to {used}, and not here.",
            f"Check that address too. If it is wrong, set --public-url {visitor.origin}",
        )
    if _is_loopback(urlsplit(used).hostname or ""):
        return warning(
            f"Invitations lead to {used}, which only this computer can open.",
            "Set --public-url to the address that the players open.",
        )
    return ok(f"They lead to {used}.")


def check_client_address(visitor: Visitor) -> Finding:
    echo = _echo_in(reply := visitor.request("POST", ECHO))
    seen, shared = echo.address.removeprefix("::ffff:"), "so all players share one address's limits"
    if echo.forwarded_for is None:
        if (seen, echo.port) != reply.sent_from and not _is_global(seen):
            return warning(
                f"A proxy at {seen} does not say whom it serves, {shared}.",
                "Have it set X-Forwarded-For. In nginx: "
                "proxy_set_header X-Forwarded-For $remote_addr;",
            )
    elif echo.port and f"{seen}:{echo.port}" not in echo.forwarded_for:  # The proxy's own port.
        return warning(
            f"The server does not trust the proxy at {seen}, {shared}.",
            f"Start it with --trusted-proxy {seen}",
        )
    return ok(f"The server sees this computer as {seen}.")


def _site(visitor: Visitor) -> _Site:
    if site := visitor.request("GET", "/api/site").json(_Site):
        return site
    raise Failure("/api/site does not answer.", "Have the proxy pass on every request under /api.")


def _echo_in(reply: Reply) -> _Echo:
    if echo := reply.json(_Echo):
        return echo
    if reply.status == 429:
        raise Failure("There have been too many checks from here.", "Try again in a minute.")
    if b'"error"' in reply.body and reply.status in (404, 405):
        raise Failure("That server is too old to be checked.", "Upgrade it to 0.2.0 or later.")
    raise Failure(
        f"A POST does not reach Cardhall: the reply is {reply.status}.",
        "Have the proxy pass on every method under /api.",
    )


def _is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _is_global(address: str) -> bool:
    """Then a router has changed the address and the port, and no proxy is in the way."""
    with suppress(ValueError):
        return ip_address(address).is_global
    return False
