"""A client that writes HTTP and WebSocket frames by hand, to do what a library would not."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

TIMEOUT_SECONDS = 60


def head(target="GET /api/health", *headers):
    return "\r\n".join([f"{target} HTTP/1.1", "Host: x", *headers, "", ""]).encode()


def upload_head(token, size):
    return head(
        "POST /api/auth/avatar", f"Authorization: Bearer {token}", f"Content-Length: {size}"
    )


def sent(server, data=b""):
    """A connection that has sent as much of `data` as the server would take."""
    link = server.connect()
    link.settimeout(TIMEOUT_SECONDS)
    with suppress(ConnectionError):
        link.sendall(data)
    return link


def outcome(link):
    """The next reply's status, and its error's code if it has one."""
    with HTTPResponse(link) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read()).get("error", {}).get("code")


def rest(link):
    """All that comes until the server closes."""
    pieces = []
    with suppress(ConnectionError):
        while piece := link.recv(65536):
            pieces.append(piece)
    return b"".join(pieces)


def waiting_on(link):
    """What has come and is not yet read."""
    link.setblocking(False)
    try:
        return link.recv(65536, socket.MSG_PEEK)
    except BlockingIOError:
        return b""
    finally:
        link.settimeout(TIMEOUT_SECONDS)


def frame(opcode, data=b"", *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def handshake():
    return ClientProtocol(parse_uri("ws://127.0.0.1/api/lobby/ws")).connect().serialize()


def websocket(server, token=None):
    """One to the lobby. With a token, it has signed in and read the first listing."""
    link = sent(server, handshake())
    read_until(link, b"\r\n\r\n")
    if token:
        link.sendall(frame(Opcode.TEXT, json.dumps({"type": "auth", "token": token}).encode()))
        read_until(link, b'"listing"')
    return link


def read_until(link, wanted):
    seen = b""
    while wanted not in seen:
        piece = link.recv(65536)
        assert piece, f"it closed after {seen[-300:]}"
        seen += piece
    return seen
