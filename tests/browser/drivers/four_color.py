"""Plays Four Colour Cards as a person would."""

from browser.drivers.page import await_tap_guard, part
from browser.drivers.tables import await_step_after, step

# A lone pass sends itself, so it is left alone.
DECISION = "[data-test=actions][aria-busy=false] [data-action]:not([data-action=pass])"


def cards_in(locator):
    return locator.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def quick_play(page, url):
    page.goto(url)
    page.get_by_role("radio", name="Instant").tap()
    part(page, "quick-play").tap()
    page.locator("[data-phase]").wait_for(state="attached")


def call(page, action_type):
    return page.locator(f"[data-action={action_type}]")


def held_cards(page):
    return part(page, "hand").locator("[data-held]")


def stacks(page):
    return page.locator("[data-test=hand] .stack").evaluate_all(
        "all => all.map(s => [...s.querySelectorAll('[data-card]')].map(c => c.dataset.card))"
    )


def take_turn(page):
    """Waits for a decision and taps the boldest answer. False once the round is over."""
    page.locator(f"{DECISION}, [data-test=settlement]").first.wait_for()
    if part(page, "settlement").count():
        return False
    await_tap_guard(page)
    before = step(page)
    boldest = page.locator(DECISION).last
    if boldest.get_attribute("data-action") == "play":
        card = page.locator("[data-test=hand] [aria-disabled=false]").last
        card.tap()
        card.tap()
    else:
        boldest.tap()
    await_step_after(page, before)
    return True
