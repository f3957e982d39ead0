"""Firefox, through the WebDriver BiDi server that it has built in."""

import json
import shutil
from contextlib import contextmanager

from other_browsers.page import HEIGHT, WIDTH, Page, pointer_actions
from other_browsers.remote import connected, running

# Under remote control, Firefox turns off its updates, telemetry and safe browsing by itself.
PREFERENCES = {
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    # It asks nothing of the network.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # It takes less CPU.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 10,
}


@contextmanager
def launch(folder):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
    with (
        running(command, folder / "log", r"ws://\S+$", MOZ_REMOTE_SETTINGS_DEVTOOLS="1") as url,
        connected(f"{url}/session") as browser,
    ):
        browser.send("session.new", capabilities={})
        browser.send("session.subscribe", events=["log.entryAdded"])
        yield lambda: FirefoxPage(browser)


class FirefoxPage(Page):
    def __init__(self, browser):
        self._browser = browser
        self._user = browser.send("browser.createUserContext")
        self._context = browser.send("browsingContext.create", type="window", **self._user)[
            "context"
        ]
        self._send("browsingContext.setViewport", viewport={"width": WIDTH, "height": HEIGHT})

    def _send(self, method, **params):
        return self._browser.send(method, context=self._context, **params)

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", wait="complete")

    def errors(self):
        self._browser.send("session.status")  # Events are read on the way to a reply.
        entries = (event["params"] for event in self._browser.events)
        ours = (entry for entry in entries if entry["source"].get("context") == self._context)
        return [entry["text"] for entry in ours if entry["level"] == "error"]

    def close(self):
        self._browser.send("browser.removeUserContext", **self._user)

    def _evaluate(self, expression):
        target = {"context": self._context}
        reply = self._browser.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def _tap_at(self, x, y):
        self._send("input.performActions", actions=pointer_actions(x, y))

    def _capture(self):
        return self._send("browsingContext.captureScreenshot")["data"]
