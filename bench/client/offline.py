"""What the offline copy costs a first visit on a slow link, and how soon a return visit is usable.

Chromium's own throttling does not reach a service worker, so a relay slows the link.
Prints one JSON object as its last line.
"""

import asyncio
import json
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright

from bench.client.web import SLOW_4G
from bench.common.serving import serving
from cardhall.engine.values import Json

RUNS = 5
PACKET_BYTES = 1460
LOOK_AROUND_MS = 1500
"""Before the first tap, so that the game is asked for while the copy is being fetched."""
HAS_COPY = "async () => !!(await caches.match('/index.html', { ignoreSearch: true }))"


class Direction:
    """One way of the link, which all connections share."""

    def __init__(self, bytes_a_second: float) -> None:
        self.sent = 0
        self._rate = bytes_a_second
        self._turn = asyncio.Lock()

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, delay = asyncio.get_running_loop(), SLOW_4G["latency"] / 2000
        with suppress(ConnectionError):
            while data := await reader.read(4 * PACKET_BYTES):
                async with self._turn:
                    await asyncio.sleep(len(data) / self._rate)
                self.sent += len(data)
                loop.call_later(delay, self._deliver, writer, data)
        loop.call_later(delay, writer.close)

    @staticmethod
    def _deliver(writer: asyncio.StreamWriter, data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)


def slow_link(port: int) -> tuple[str, Direction]:
    """Gives its address, and the way down. It ends with this process."""
    up, down = Direction(SLOW_4G["uploadThroughput"]), Direction(SLOW_4G["downloadThroughput"])

    async def relay(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        except ConnectionError:
            to_page.close()
        else:
            await asyncio.gather(up.carry(from_page, to_server), down.carry(from_server, to_page))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(relay, "127.0.0.1", 0)
    listener = asyncio.run_coroutine_threadsafe(listening, loop).result()
    return f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}", down


@contextmanager
def browser(tool: Playwright, profile: str, *, has_worker: bool = True) -> Iterator[Page]:
    with tool.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        viewport={"width": 360, "height": 640},
        has_touch=True,
        locale="en-GB",
        service_workers="allow" if has_worker else "block",
    ) as context:
        yield context.new_page()


def seconds_until(page: Page, selector: str) -> float:
    """By the page's own clock, which starts when it is asked for."""
    shown = "selector => document.querySelector(selector) && performance.now()"
    return float(page.wait_for_function(shown, arg=selector).json_value() / 1000)


def front_page(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return seconds_until(page, "[data-test=quick-play]")


def first_game(page: Page, url: str) -> Json:
    first_screen = front_page(page, url)
    page.wait_for_timeout(LOOK_AROUND_MS)
    page.locator("[data-test=quick-play]").tap()
    tapped = seconds_until(page, "html")
    return {
        "first_screen_seconds": first_screen,
        "tap_to_cards_seconds": seconds_until(page, "[data-test=hand]") - tapped,
    }


def copy_from_front_page(page: Page, url: str, down: Direction) -> Json:
    before = down.sent
    front_page(page, url)
    page.wait_for_timeout(800)
    began, first_screen = time.perf_counter(), down.sent
    while not page.evaluate(HAS_COPY):
        page.wait_for_timeout(100)
    return {
        "first_screen_kb": (first_screen - before) / 1000,
        "copy_more_kb": (down.sent - first_screen) / 1000,
        "copy_seconds": time.perf_counter() - began,
    }


def run(tool: Playwright) -> Json:
    found: Json = {}
    with tempfile.TemporaryDirectory() as folder:
        with serving(f"{folder}/data") as server:
            url, down = slow_link(server.port)
            for name, has_worker in (("without_worker", False), ("with_worker", True)):
                with browser(tool, f"{folder}/{name}", has_worker=has_worker) as page:
                    found |= {f"{key}_{name}": n for key, n in first_game(page, url).items()}
            with browser(tool, f"{folder}/visitor") as page:
                found |= copy_from_front_page(page, url, down)
            for name, profile in (("visitor", "visitor"), ("guest", "with_worker")):
                with browser(tool, f"{folder}/{profile}") as page:
                    found[f"return_seconds_{name}"] = front_page(page, url)
        with browser(tool, f"{folder}/visitor") as page:
            found["return_seconds_server_stopped"] = front_page(page, url)
    return found


def main() -> None:
    with sync_playwright() as tool:
        runs = [run(tool) for _ in range(RUNS)]
    print(json.dumps({key: round(median(each[key] for each in runs), 2) for key in runs[0]}))


if __name__ == "__main__":
    main()
