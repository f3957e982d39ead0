"""A WebSocket without the ASGI stack, whose objects would be most of a connection's memory."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from cardhall.api.realtime.frames import least_frame_bytes, text_frame, text_in
from cardhall.api.realtime.inbox import Event, Handler, Inbox

EXPRESS = "cardhall.express"
"""The scope's extension, whose `protocol` is an `ExpressProtocol`."""


class ExpressProtocol(WebSocketsSansIOProtocol):
    serve: Callable[[], Awaitable[None]] | None = None
    """A route accepts the socket, sets this and returns. It then runs in place of the route."""
    is_answering = False
    _unparsed_bytes = 0
    """Those that websockets has been given of a frame that is not yet whole."""

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        is_between_messages = self.conn.state is OPEN and not (self._unparsed_bytes or self.frames)
        self._unparsed_bytes += len(data)
        if is_between_messages and (text := text_in(data)) is not None:
            self.conn.events.append(Frame(Opcode.TEXT, text))
            self.handle_events()
        else:
            super().data_received(data)

    def handle_events(self) -> None:
        for event in self.conn.events:
            if isinstance(event, Frame):
                self._unparsed_bytes -= least_frame_bytes(len(event.data))
        super().handle_events()

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXPRESS] = {"protocol": self}
        self.app = self._route_and_serve
        await super().run_asgi()
        del self.app  # A cycle would wait for a full collection.

    async def _route_and_serve(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await self.config.loaded_app(scope, receive, send)
        finally:
            serve, self.serve = self.serve, None
            scope.clear()
        if serve:
            self.request.headers.clear()
            self.response.headers.clear()
            await serve()

    def open_inbox(self, handle: Handler, answer_ping: Callable[[], None]) -> Inbox:
        """From now on `handle` is given each event in turn, and `receive` gives nothing."""
        inbox, earlier = Inbox(self.transport, handle, answer_ping), self.queue
        self.queue = cast(Any, inbox)
        self.read_paused = True  # Or uvicorn would pause for every message, at two system calls.
        self.transport.resume_reading()
        while not earlier.empty():
            inbox.put_nowait(cast(Event, earlier.get_nowait()))
        return inbox

    def send_at_once(self, encode: Callable[[object], bytes], item: object) -> bool:
        """False, with nothing encoded, if it must go the usual way and wait for a slow reader."""
        if self.conn.state is not OPEN or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.conn.writes.append(text_frame(encode(item)))
        if self.is_answering:  # The answer is about to follow, and one write can carry both.
            self.loop.call_soon(self._flush)
        else:
            self._flush()
        return True

    def _flush(self) -> None:
        if (data := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.writelines(data)
