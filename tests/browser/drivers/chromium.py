"""Starts Chromium, and opens pages the size of a phone."""

import shutil

from playwright.sync_api import expect

PHONE, SMALL_PHONE = (390, 844), (360, 640)
SIZES = [(320, 568), SMALL_PHONE, PHONE, (844, 390), (1280, 800)]
HOME_NETWORK_HOST = "cardhall.test"
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-gpu",
    "--process-per-site",
    "--use-fake-device-for-media-stream",  # A microphone that beeps.
    "--use-fake-ui-for-media-stream",
    "--js-flags=--max-opt=1",  # No page lives long enough to repay the optimising compilers.
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
]
# Routes and `set_offline` do not reach a service worker's requests, and its copy would be made
# again for each test. So there is none, unless a test calls `allow_worker`.
WITHHOLD_WORKER = """
if (navigator.serviceWorker) {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker)
    navigator.serviceWorker.register = (...given) =>
        self.allowsWorker ? register(...given) : new Promise(() => {})
}
"""

expect.set_options(timeout=PATIENCE_MS)


def _program():
    """The system's Chromium if there is one, and otherwise Playwright's own."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    return {"executable_path": next(filter(None, found), None), "args": FLAGS}


def _phone():
    options = {"locale": "en-GB", "has_touch": True, "reduced_motion": "reduce"}
    return options | {"viewport": viewport(PHONE)}


def launch(playwright):
    return playwright.chromium.launch(**_program())


def new_context(browser, **options):
    context = browser.new_context(**_phone() | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(WITHHOLD_WORKER)
    return context


def launch_on_disk(browser, folder):
    """Another browser of the same kind, with its service worker, that can be started again."""
    return browser.browser_type.launch_persistent_context(folder, **_program(), **_phone())


def viewport(size):
    return {"width": size[0], "height": size[1]}


def resize(page, size):
    page.set_viewport_size(viewport(size))
    # The page hears of its new size, and of a font that has come, just before the next frame.
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
