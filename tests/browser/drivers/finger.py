"""Taps twice with real touch input, and notes all that the page does about it."""

import json
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from browser.drivers.page import await_tap_guard, middle_of
from browser.drivers.profiles import keep_tap_guard

NOTE_PRESSES = """
self.presses = []
addEventListener('click', ({ target }) => {
    const control = target.closest('button, a, input, textarea, .van-overlay')
    if (control) presses.push(control.outerHTML.slice(0, 100))
}, true)
"""
HOLD_CLOCK = """
const realNow = performance.now.bind(performance)
let lag = 0, limit = Infinity
performance.now = () => Math.min(realNow() - lag, limit)
self.holdClockAfter = (ms) => void (limit = performance.now() + ms)
self.releaseClock = () => void ([lag, limit] = [realNow() - performance.now(), Infinity])
"""
LATENESS_MS = 100
"""By how much a tap may miss its time before the page's clock waits for it."""


class Finger:
    """Made before the page opens, so that it hears the page's sockets."""

    def __init__(self, page, gap_ms):
        self.page = page
        self.gap_ms = gap_ms
        self.sent = []
        keep_tap_guard(page)
        page.add_init_script(NOTE_PRESSES + HOLD_CLOCK)
        page.on("request", self._note_request)
        page.on("websocket", lambda socket: socket.on("framesent", self._note_frame))

    def _note_request(self, request):
        name = urlsplit(request.url).path.rpartition("/")[2]
        # The page sends these by itself, whatever is tapped.
        if request.method == "POST" and name not in ("heartbeat", "cookie", "records"):
            self.sent.append(name)

    def _note_frame(self, frame):
        message = json.loads(frame)
        # A lone pass sends itself.
        if message["type"] == "action" and not message["request_id"].startswith("unasked"):
            self.sent.append(message["action_type"])

    def aim(self, target):
        await_tap_guard(self.page)
        target.tap(trial=True)  # Waits until it has come to rest.
        self.sent.clear()
        self.page.evaluate("presses.length = 0")
        return middle_of(target)

    @contextmanager
    def within(self, ms):
        """To the tap guard, the block takes at most so long, however busy the machine is."""
        self.page.evaluate("ms => holdClockAfter(ms)", ms)
        yield
        self.page.evaluate("releaseClock()")

    def tap_twice(self, target):
        point = self.aim(target)
        with self.within(self.gap_ms + LATENESS_MS):
            began = time.monotonic()
            self.page.touchscreen.tap(**point)
            time.sleep(max(0, began + self.gap_ms / 1000 - time.monotonic()))
            self.page.touchscreen.tap(**point)
        await_tap_guard(self.page)

    def presses(self):
        return self.page.evaluate("presses")

    def once(self, target, shows, sends=""):
        """Taps twice, and requires what one tap `shows` and `sends`, and no other press."""
        self.tap_twice(target)
        shows.wait_for()
        assert len(self.presses()) == 1, self.presses()
        assert self.sent == sends.split()
