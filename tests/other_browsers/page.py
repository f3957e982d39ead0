"""What a person does with a page, in terms of the few things that every engine's protocol has."""

import json
import time
from abc import ABC, abstractmethod
from base64 import b64decode

WIDTH, HEIGHT = 390, 700
PATIENCE_SECONDS = 60

AIM = """(selector, text) => {
    const found = [...document.querySelectorAll(selector)]
    const target = found.filter((each) => !text || each.textContent.trim() === text).pop()
    if (!target || target.matches(':disabled')) return null
    dispatchEvent(new Event('wheel')) // A scroll lifts the guard against double taps.
    target.scrollIntoView({ block: 'nearest' })
    const box = target.getBoundingClientRect()
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)
    return target.contains(document.elementFromPoint(x, y)) ? [x, y] : null
}"""


def part(name):
    return f"[data-test={name}]"


def eventually(read, wanted):
    """The first true value that `read` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := read()):
        assert time.monotonic() < deadline, f"waited in vain for {wanted}"
        time.sleep(0.1)
    return value


class Page(ABC):
    """A window the size of a phone, with storage and cookies of its own."""

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def errors(self):
        """The uncaught exceptions and console errors so far."""

    @abstractmethod
    def close(self): ...

    @abstractmethod
    def _evaluate(self, expression):
        """The expression gives a string."""

    @abstractmethod
    def _tap_at(self, x, y): ...

    @abstractmethod
    def _capture(self):
        """A PNG in base 64."""

    def call(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"JSON.stringify([{call}])"))[0]

    def read(self, selector, value="textContent.trim()"):
        """The `value` of each element that matches."""
        return self.call(f"s => [...document.querySelectorAll(s)].map(e => e.{value})", selector)

    def wait_for(self, selector, text=""):
        eventually(lambda: any(text in each for each in self.read(selector)), (selector, text))

    def tap(self, selector, text=""):
        """Taps the last match, once it has come to rest and nothing covers it."""
        points = [None]

        def resting_point():
            points.append(self.call(AIM, selector, text))
            return points[-1] == points[-2] and points[-1]

        self._tap_at(*eventually(resting_point, (selector, text)))

    def save_screenshot(self, path):
        path.write_bytes(b64decode(self._capture()))


def pointer_actions(x, y):
    """A click, as WebDriver and WebDriver BiDi both spell it."""
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "pointer", "actions": steps}]
