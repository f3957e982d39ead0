"""Opens the client in Chromium and plays it as a person would."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from support.client import Client
from support.staging import stage_table

PHONE = (390, 844)
SIZES = [(320, 568), (360, 640), PHONE, (844, 390), (1280, 800)]
HOME_NETWORK_HOST = "cardhall.test"
PATIENCE_MS = 30_000
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# A lone pass sends itself, so it is left alone.
DECISION = "[data-test=actions][aria-busy=false] [data-action]:not([data-action=pass])"

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    """The system's Chromium if there is one, and otherwise Playwright's own."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    return playwright.chromium.launch(
        executable_path=next(filter(None, found), None),
        args=["--disable-gpu", f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1"],
    )


def new_page(browser, size=PHONE, **options):
    options = {"locale": "en-GB", "has_touch": True, "reduced_motion": "reduce", **options}
    context = browser.new_context(viewport=viewport(size), **options)
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def viewport(size):
    return {"width": size[0], "height": size[1]}


def resize(page, size):
    page.set_viewport_size(viewport(size))
    # The page hears of its new size just before the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")


def sit_at(page, server, match, names, *, seat=0, **settings):
    """Opens a table staged at `match`, as the person at `seat`; with None, as a stranger."""
    staged = stage_table(server.data_dir, match, names, **settings)
    open_table(page, server, staged, seat)
    return staged


def carry_token(page, token):
    page.add_init_script(f"localStorage.setItem('cardhall.token', {json.dumps(token)!r})")


def open_table(page, server, staged, seat):
    if seat is not None:
        carry_token(page, staged.tokens[seat])
    page.goto(f"{server.url}/t/{staged.table_id}")
    if seat is None:
        part(page, "name-gate").get_by_role("textbox").press("Enter")
    page.locator("[data-phase]").wait_for(state="attached")
    return page


def command(server, staged, seat, name, **body):
    """For a person whose own screen does not matter to the test."""
    return Client(server, staged.tokens[seat]).post(f"/tables/{staged.table_id}/{name}", **body)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def cards_in(locator):
    return locator.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def quick_play(page, url):
    page.goto(url)
    page.get_by_role("radio", name="Instant").tap()
    part(page, "quick-play").tap()
    page.locator("[data-phase]").wait_for(state="attached")


def part(page, name):
    return page.locator(f"[data-test={name}]")


def call(page, action_type):
    return page.locator(f"[data-action={action_type}]")


def held_cards(page):
    return part(page, "hand").get_by_role("button")


def stacks(page):
    return page.locator("[data-test=hand] .stack").evaluate_all(
        "all => all.map(s => [...s.querySelectorAll('[data-card]')].map(c => c.dataset.card))"
    )


def step(page):
    return page.locator("main").get_attribute("data-step")


def await_step_after(page, before):
    expect(page.locator("main")).not_to_have_attribute("data-step", before)


def take_turn(page):
    """Waits for a decision and taps the boldest answer. False once the round is over."""
    page.locator(f"{DECISION}, [data-test=settlement]").first.wait_for()
    if part(page, "settlement").count():
        return False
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
