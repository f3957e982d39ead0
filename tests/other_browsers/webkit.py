"""WebKitGTK on a virtual screen, through its WebDriver server."""

from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from other_browsers.page import HEIGHT, PATIENCE_SECONDS, WIDTH, Page, eventually, pointer_actions
from other_browsers.remote import running
from support.proxies import free_ports

# This driver cannot read the console, so an error is heard only once the page has loaded.
NOTE_ERRORS = """() => {
    const note = (...error) => {
        const earlier = JSON.parse(sessionStorage.errors || '[]')
        sessionStorage.errors = JSON.stringify([...earlier, error.join(' ')])
    }
    addEventListener('error', (event) => note(event.message))
    addEventListener('unhandledrejection', (event) => note(event.reason))
    console.error = note
}"""


@contextmanager
def launch(folder):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with running(command, folder / "screen.log", r"^\d+$") as display:
        yield lambda: WebKitPage(folder, f":{display}")


class WebKitPage(Page):
    """A driver serves one session, so each page has its own."""

    def __init__(self, folder, display):
        [port], [program] = free_ports(1), Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS)
        with ExitStack() as stack:
            stack.enter_context(self._http)
            command = ["WebKitWebDriver", f"--port={port}"]
            stack.enter_context(running(command, folder / f"{port}.log", "", DISPLAY=display))
            eventually(self._is_listening, "WebKit's driver")
            options = {"binary": str(program), "args": ["--automation"]}
            wanted = {"webkitgtk:browserOptions": options}
            session = self._post("/session", capabilities={"alwaysMatch": wanted})
            self._http.base_url = self._http.base_url.join(f"/session/{session['sessionId']}")
            self._post("/window/rect", width=WIDTH, height=HEIGHT + 40)
            self._resources = stack.pop_all()

    def _is_listening(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/status").is_success

    def _post(self, path, **body):
        reply = self._http.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self._post("/url", url=url)
        self.call(NOTE_ERRORS)

    def reload(self):
        self._post("/refresh")
        self.call(NOTE_ERRORS)

    def errors(self):
        return self.call("() => JSON.parse(sessionStorage.errors || '[]')")

    def close(self):
        self._resources.close()

    def _evaluate(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def _tap_at(self, x, y):
        self._post("/actions", actions=pointer_actions(x, y))

    def _capture(self):
        return self._http.get("/screenshot").json()["value"]
