"""A relay on loopback that delays all that passes between a browser and a server, or loses it."""

import asyncio
import threading
from contextlib import suppress


class SlowLink:
    def __init__(self, server):
        self.round_trip_seconds = 0
        self.loses_replies = False
        self._server_port = server.port
        self._relays = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.reset()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def reset(self):
        """Drops every connection, with all that is on its way. New ones work again."""
        self._run(self._reset())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _reset(self):
        for relay in self._relays:
            relay.cancel()
        await asyncio.gather(*self._relays, return_exceptions=True)
        self.loses_replies = False

    async def _relay(self, from_page, to_page):
        self._relays.add(asyncio.current_task())
        ends = [to_page]
        with suppress(asyncio.CancelledError, ConnectionError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            ends.append(to_server)
            await asyncio.gather(
                self._carry(from_page, to_server, lambda: False),
                self._carry(from_server, to_page, lambda: self.loses_replies),
            )
        for end in ends:
            end.close()

    async def _carry(self, reader, writer, is_lost):
        due = 0
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                # Always later than the last, or the two could change places.
                due = max(due + 1e-6, self._loop.time() + self.round_trip_seconds / 2)
                if not is_lost():
                    self._loop.call_at(due, lambda d=data: writer.is_closing() or writer.write(d))
        self._loop.call_at(due + 1e-6, writer.close)
