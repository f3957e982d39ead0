"""Writing to a WebSocket at once, without waking a task and passing down the ASGI stack."""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

EXPRESS = "cardhall.express"
"""The scope's extension, whose `protocol` is an `ExpressProtocol`."""


class ExpressProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][EXPRESS] = {"protocol": self}
        await super().run_asgi()
        del self.scope["extensions"][EXPRESS]  # A cycle would wait for a full collection.

    def forget_handshake(self) -> None:
        """Its headers would be a seventh of a connection's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"] = ()

    def send_at_once(self, encode: Callable[[object], bytes], item: object) -> bool:
        """False, with nothing encoded, if it must go the usual way and wait for a slow reader."""
        if self.conn.state is not OPEN or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.conn.send_text(encode(item))
        self.transport.writelines(self.conn.data_to_send())
        return True
