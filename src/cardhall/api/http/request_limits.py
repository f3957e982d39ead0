"""Limits on a request's size and pace. Neither uvicorn nor httptools has options for them."""

import asyncio
import math
import time

import msgspec
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from cardhall.api.http.errors import ErrorDetail, ErrorReply
from cardhall.api.http.stalls import SLICE_BYTES, Rejection, Stalls

KIB = 1024
MOST_URL_BYTES = 8000
MOST_QUERY_FIELDS = 100
MOST_HEADERS = 100
MOST_HEAD_BYTES = 32 * KIB
MOST_FRAMING_BYTES = 64 * KIB
"""Of all that is not the body: the head, the chunks' sizes and extensions, and trailers."""
MOST_DRAINED_BYTES = 16 * KIB * KIB
"""A refused body is read and dropped, or its sender might not get to read the refusal."""
MOST_PIPELINED = 16
TIMEOUT_SECONDS = 15
LEAST_BYTES_A_SECOND = 500
BODY_SLICE_BYTES = 16 * KIB

# Measured, for `Stalls`. Of a body, no more than the last is ever in memory.
CONNECTION_MEMORY = 6 * KIB
HEADER_MEMORY = 256
HANDLER_MEMORY = 24 * KIB
MOST_BODY_MEMORY = 512 * KIB


def _too_much(status: int, code: str, limit: str) -> Rejection:
    return status, ErrorDetail(code, f"The limit is {limit}.")


_LONG_URL = _too_much(
    414, "url_too_long", f"{MOST_URL_BYTES} bytes and {MOST_QUERY_FIELDS} fields a URL"
)
_LONG_HEAD = _too_much(
    431, "headers_too_large", f"{MOST_HEADERS} headers and {MOST_HEAD_BYTES} bytes before a body"
)
_LONG_FRAMING = _too_much(
    413, "body_too_large", f"{MOST_FRAMING_BYTES} bytes of headers, chunk sizes and trailers"
)
_LONG_BODY = _too_much(413, "body_too_large", f"{MOST_DRAINED_BYTES} bytes on any route")
_EARLY_UPGRADE = 400, ErrorDetail("invalid_request", "A WebSocket cannot be pipelined.")


class LimitedHttpProtocol(HttpToolsProtocol):
    server_state: Stalls
    _answering: RequestResponseCycle | None = None
    """With requests in the pipeline, `cycle` is the last of them, and this is the first."""
    _is_receiving = _has_head = _has_stopped_reading = False
    _framing_bytes = _body_bytes = 0
    _deadline = 0.0
    _fault: Rejection | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_receiving()
        self._report()

    def connection_lost(self, exc: Exception | None) -> None:
        self.server_state.forget(self)
        self._abandon_request()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        at = 0
        while at < len(data) and not self._has_stopped_reading:
            self._start_receiving()
            piece = data[at : at + self._slice_bytes()]
            at += len(piece)
            self._framing_bytes += len(piece)
            super().data_received(piece)
            if fault := self._fault or self._excess():
                self.server_state.reject(self, fault)
            elif len(self.pipeline) >= MOST_PIPELINED:
                self._close_after_pipeline()
        self._report()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._start_receiving()

    def on_headers_complete(self) -> None:
        self._fault = self._fault or self._excess_in_head()
        if not self._fault:
            super().on_headers_complete()
            self._has_head = True
            if not self.pipeline:
                self._answering = self.cycle

    def on_body(self, body: bytes) -> None:
        self._framing_bytes -= len(body)
        self._body_bytes += len(body)
        earned = self._deadline + len(body) / LEAST_BYTES_A_SECOND
        self._deadline = min(earned, time.monotonic() + TIMEOUT_SECONDS)
        if not self._fault:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._fault = self._fault or self._excess_in_head()  # Trailers join the headers.
        if not self._fault:
            super().on_message_complete()
            self._is_receiving = self._has_head = False
            self._framing_bytes = 0
            if not self.pipeline:
                self._body_bytes = 0

    def on_response_complete(self) -> None:
        self._answering = self.pipeline[-1][0] if self.pipeline else None
        super().on_response_complete()
        if not (self._answering or self._is_receiving):  # It may now be idle for minutes.
            self.cycle = self.scope = self.headers = None  # type: ignore[assignment]
        self._report()

    def handle_websocket_upgrade(self) -> None:
        if self._answering and not self._answering.response_complete:
            self._fault = _EARLY_UPGRADE
        if not self._fault:
            self._has_stopped_reading = True
            super().handle_websocket_upgrade()
            del self.parser  # They are in a cycle, which only `connection_lost` would break.

    def send_400_response(self, msg: str) -> None:
        self._fault = self._fault or (400, ErrorDetail("invalid_request", msg))

    def reject(self, status: int, error: ErrorDetail) -> None:
        self._has_stopped_reading = True
        if self.transport.is_closing():
            return
        # Anything written now is taken for the reply to the first request that awaits one.
        if self._has_head:
            can_reply = not (self.pipeline or self.cycle is None or self.cycle.response_started)
        else:
            can_reply = self._is_receiving and self._answering is None
        if can_reply:
            body = msgspec.json.encode(ErrorReply(error))
            head = b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close"
            self.transport.write(STATUS_LINE[status] + head % len(body) + b"\r\n\r\n" + body)
        self._abandon_request()
        self.transport.close()

    def _start_receiving(self) -> None:
        if not self._is_receiving:
            self._is_receiving = True
            self._deadline = time.monotonic() + TIMEOUT_SECONDS

    def _slice_bytes(self) -> int:
        if self._has_head:
            return min(BODY_SLICE_BYTES, MOST_FRAMING_BYTES - self._framing_bytes)
        return min(SLICE_BYTES, MOST_HEAD_BYTES - self._framing_bytes)

    def _excess(self) -> Rejection | None:
        if not self._is_receiving:
            return None
        if self._body_bytes > MOST_DRAINED_BYTES:
            return _LONG_BODY
        if self._framing_bytes >= (MOST_FRAMING_BYTES if self._has_head else MOST_HEAD_BYTES):
            return _LONG_FRAMING if self._has_head else _LONG_HEAD
        return self._excess_in_head() if self.scope else None

    def _excess_in_head(self) -> Rejection | None:
        if len(self.url) > MOST_URL_BYTES or self.url.count(b"&") >= MOST_QUERY_FIELDS:
            return _LONG_URL
        return _LONG_HEAD if len(self.headers) > MOST_HEADERS else None

    def _close_after_pipeline(self) -> None:
        """HTTP has a client send again what a closed connection left unanswered."""
        while len(self.pipeline) >= MOST_PIPELINED:
            self.pipeline.popleft()
        self.pipeline[0][0].keep_alive = False
        self._has_stopped_reading, self._is_receiving = True, False

    def _abandon_request(self) -> None:
        if self._answering:
            self._answering.disconnected = True
            self._answering.message_event.set()

    def _report(self) -> None:
        """Tells `Stalls` what this connection holds, if it waits on the client."""
        if self.transport.is_closing():
            self.server_state.forget(self)
            return
        if not (self._is_receiving or self.pipeline):
            if self._answering or self._has_stopped_reading:
                self.server_state.forget(self)
            else:  # It is idle between requests, and uvicorn's own timer will close it.
                self.server_state.wait_for(self, CONNECTION_MEMORY, math.inf)
            return
        memory = CONNECTION_MEMORY + self._framing_bytes + HEADER_MEMORY * len(self.headers or ())
        if self.pipeline:
            memory += len(self.pipeline) * (HANDLER_MEMORY + MOST_HEAD_BYTES)
        if self._answering:
            memory += HANDLER_MEMORY
            memory += min(self._body_bytes, MOST_BODY_MEMORY * (1 + len(self.pipeline)))
        self.server_state.wait_for(self, memory, self._deadline)
