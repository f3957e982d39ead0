"""Browser profiles that pass from test to test, since a cold one doubles the cost of a page."""

from urllib.parse import urlsplit

from browser.drivers.chromium import new_context
from browser.drivers.complaints import NO_STACK

# A scroll lifts the tap guard, as waiting half a second would. `keep_tap_guard` turns this off.
LIFT_TAP_GUARD = """
for (const type of ['pointerup', 'click']) {
    const scroll = () => self.keepsTapGuard || dispatchEvent(new Event('wheel'))
    addEventListener(type, () => setTimeout(scroll), true)
}
"""
# No test looks at pixels. A page that is fully transparent is laid out and tapped, but not drawn.
SKIP_PAINTING = """
const sheet = new CSSStyleSheet()
sheet.replaceSync('html:not([data-painted]) { opacity: 0 }')
document.adoptedStyleSheets = [sheet]
"""


def keep_tap_guard(page):
    page.add_init_script("self.keepsTapGuard = true")


class Profile:
    """It keeps its HTTP cache and its process. Scripts, routes and listeners go with a test's tabs.

    What is set on the context itself, such as a clock, would stay, so such a test closes it.
    """

    def __init__(self, browser, url, locale):
        self.locale = locale
        self.context = new_context(browser, locale=locale)
        self.origins = set()
        self.complaints = []
        self._idle_tab = self.context.new_page()
        self._idle_tab.goto(f"{url}/api/health")
        self._devtools = self.context.new_cdp_session(self._idle_tab)
        self.context.add_init_script(LIFT_TAP_GUARD + SKIP_PAINTING)
        self.context.on("request", self._note_request)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda fault: self._note_error(fault.error))

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob"):
            self.origins.add(f"{url.scheme}://{url.netloc}")

    def _note_error(self, error):
        self.complaints.append(error.stack or NO_STACK)

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def open_first_tab(self):
        """Storage is wiped as late as can be, since a tab that is closing may still write to it."""
        with self.context.expect_page() as opened:  # In the same process, unlike `new_page`.
            self._idle_tab.evaluate("void (open().opener = null)")
        self._idle_tab.evaluate("localStorage.clear()")  # The process has a copy of its own.
        while self.origins:
            stored = {"origin": self.origins.pop(), "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", stored)
        return opened.value

    def close_tabs(self):
        for tab in self.context.pages:
            if tab != self._idle_tab:
                tab.close()
        self.context.set_offline(False)


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._spare = []

    def take(self, url, locale):
        for profile in self._spare:
            if profile.locale == locale:
                self._spare.remove(profile)
                return profile
        return Profile(self._browser, url, locale)

    def give_back(self, profile):
        if not profile.context.is_closed():
            profile.close_tabs()
            self._spare.insert(0, profile)
