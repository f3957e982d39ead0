"""How to reach each screen, for the checks and the screenshots that visit them all."""

from browser import positions
from browser.driver import held_cards, part, sit_at


def home(page, server):
    page.goto(server.url)
    part(page, "quick-play").wait_for()


def settings(page, server):
    home(page, server)
    page.locator("nav button").click()
    page.get_by_role("switch").first.wait_for()


def menu(page, server):
    opening(page, server)
    page.locator(".corner button").first.click()
    page.get_by_role("dialog").wait_for()


def rules(page, server):
    page.goto(f"{server.url}/rules")
    page.get_by_role("article").wait_for()


def not_found(page, server):
    page.goto(f"{server.url}/nowhere")
    page.get_by_role("heading").wait_for()


def opening(page, server):
    sit_at(page, server, positions.opening(), positions.ALONE, rounds=4)
    held_cards(page).last.click()


def chi(page, server):
    sit_at(page, server, positions.choice_of_chi(), positions.ALONE, rounds=4)


def claims(page, server):
    sit_at(page, server, positions.choice_of_claims(), positions.ALONE, turn_seconds=90)


def crowded(page, server):
    sit_at(page, server, positions.crowded(), positions.LONG_NAMES, pace="natural")


def two_seats_late(page, server):
    sit_at(page, server, positions.shihu_late(), positions.ALONE[:2], pace="natural")
    part(page, "points-held").wait_for()


def settlement(page, server):
    sit_at(page, server, positions.big_win(), positions.ALONE, rounds=4)


def drawn(page, server):
    sit_at(page, server, positions.drawn(), positions.LONG_NAMES)


def standings(page, server):
    sit_at(page, server, positions.big_win(), positions.LONG_NAMES, rounds=1)
    part(page, "show-standings").click()
    part(page, "standings").wait_for()


GAME = {
    screen.__name__: screen
    for screen in (opening, chi, claims, crowded, two_seats_late, settlement, drawn)
}
SCREENS = GAME | {s.__name__: s for s in (home, settings, menu, rules, not_found, standings)}
