"""The screens that belong to no one feature."""

from browser.drivers.page import part

NEVER_LOADS = {"body": "await new Promise(() => {})", "content_type": "text/javascript"}


def home(page, server):
    page.goto(server.url)
    part(page, "quick-play").wait_for()


def settings(page, server):
    home(page, server)
    page.locator("nav button").click()
    page.get_by_role("switch").first.wait_for()


def not_found(page, server):
    page.goto(f"{server.url}/nowhere")
    page.get_by_role("heading").wait_for()


def unreachable(page, server):
    """As the service worker gives it, with the lobby's code and the server never coming."""

    def from_copy(route):
        route.fulfill(body=route.fetch().text().replace("<html", "<html data-offline-copy"))

    page.route(f"{server.url}/lobby", from_copy)
    page.route("**/LobbyPage*.js", lambda route: route.fulfill(**NEVER_LOADS))
    page.route(f"{server.url}/", lambda route: route.fulfill(body="A captive portal"))
    page.goto(f"{server.url}/lobby")
    page.locator(".message:not(:has(.van-loading))").wait_for()


SCREENS = {screen.__name__: screen for screen in (home, settings, not_found, unreachable)}
