"""The screens that belong to no one feature."""

from browser.drivers.page import part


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


SCREENS = {screen.__name__: screen for screen in (home, settings, not_found)}
