"""Takes the tutorial, and taps cards into the calculator, as a person would."""

import json

from browser.drivers.four_color import call
from browser.drivers.page import part
from playwright.sync_api import expect


def held(page, card):
    return part(page, "hand").locator(f"button:has([data-card={card}])").first


def go_on(page):
    page.locator(".step-buttons button").first.tap()


def choose(card):
    return lambda page: page.locator(f".quiz button [data-card={card}]").tap()


def find(card):
    return lambda page: held(page, card).tap()


def discard(card):
    return lambda page: (held(page, card).tap(), held(page, card).tap())


def claim(action_type):
    return lambda page: call(page, action_type).tap()


ANSWERS = {
    "welcome": go_on,
    "colours": choose("GH"),
    "ranks": choose("WC"),
    "twins": choose("RK"),
    "single": find("J2"),
    "run": find("RA"),
    "soldiers": find("GP"),
    "kan": find("GE"),
    "discard": discard("YA"),
    "flip": claim("draw"),
    "pass": go_on,
    "chi": claim("chi"),
    "afterChi": discard("RH"),
    "peng": claim("peng"),
    "afterPeng": discard("WE"),
    "kai": claim("kai"),
    "afterKai": discard("GA"),
    "hu": claim("hu"),
    "points": go_on,
    "payment": lambda page: page.get_by_role("button", name="36").tap(),
    "side": go_on,
    "finish": go_on,
}


def hurry_the_bots(page):
    def skip_to_the_last(route):
        route.fulfill(json=route.fetch().json()[-1:])

    page.route("**/lessons/*/replay", skip_to_the_last)


def await_step(page, name):
    page.locator(f"[data-lesson-step={name}]").wait_for()


def learn(page, first, until):
    """Answers each step from `first`, and stops at `until`."""
    names = list(ANSWERS)
    for name in names[names.index(first) : names.index(until)]:
        await_step(page, name)
        words = part(page, "lesson-words")
        assert words.evaluate("words => words.scrollHeight <= words.clientHeight"), name
        ANSWERS[name](page)
    await_step(page, until)


def tap_in(page, cards, tray=None):
    if tray:
        part(page, f"to-{tray}").tap()
    for card in cards.split():
        part(page, "pad").locator(f"[data-card={card}]").tap()


def open_calculator(page, server, sheet):
    """With a sheet that was tapped in on an earlier visit."""
    page.add_init_script(f"localStorage['cardhall.scoreSheet'] ??= {json.dumps(sheet)!r}")
    page.goto(f"{server.url}/score")
    expect(part(page, "pad")).to_be_visible()


def hand_of(concealed="", *exposed, name=""):
    groups = [group.split() for group in exposed]
    return {"name": name, "concealed": concealed.split(), "exposed": groups, "declared": None}


EXAMPLE = {
    "rules": "standard",
    "card": ["WA"],
    "hands": [
        hand_of(
            "RK RA RE GH GH YP RP GP J2 WA", "GE GE GE", "WC WC WC WC", "YR YH YC", name="阿嬷"
        ),
        hand_of("RR RR RR", name="Great-uncle Bartholomew"),
        hand_of("GR GR GR GR"),
        hand_of(),
    ],
}
