"""Takes the tutorial, and taps cards into the calculator, as a person would."""

import json

from browser.drivers.four_color import call
from browser.drivers.page import part, store
from playwright.sync_api import expect

from support.lesson import SCRIPTS


def held(page, card):
    return part(page, "hand").locator(f"button:has([data-card={card}])").first


def go_on(page):
    page.locator(".step-buttons button").first.tap()


def quiz_card(page, card):
    return page.locator(f".quiz button [data-card={card}]")


def target_of(page, step):
    """What to tap to answer a step. A discard takes two taps."""
    buttons = page.locator(".step-buttons button")
    match step:
        case {"kind": "recognise", "answer": card}:
            return quiz_card(page, card)
        case {"kind": "reckon", "answer": points}:
            return buttons.filter(has_text=str(points))
        case {"kind": "find" | "try"} | {"action": {"action_type": "play"}}:
            return held(page, step["cards"][0])
        case {"action": {"action_type": action_type}} if action_type != "pass":
            return call(page, action_type)
    return buttons.first


def is_discard(step):
    return step.get("action", {}).get("action_type") == "play"


def answer(page, step):
    for _ in range(2 if is_discard(step) else 1):
        # Playwright would wait for a locked card to be enabled.
        target_of(page, step).tap(force=step["kind"] in ("find", "try"))


def hurry_the_bots(page):
    def skip_to_the_last(route):
        route.fulfill(json=route.fetch().json()[-1:])

    page.route("**/lessons/*/replay", skip_to_the_last)


def await_step(page, name):
    page.locator(f"[data-lesson-step={name}]").wait_for()


def steps_of(lesson, first=None, until=None):
    steps = SCRIPTS[lesson]["steps"]
    names = [step["name"] for step in steps]
    return steps[first and names.index(first) : until and names.index(until)]


def words_fit(page):
    return part(page, "lesson-words").evaluate("words => words.scrollHeight <= words.clientHeight")


def learn(page, first, until, lesson="basics"):
    """Answers each step from `first`, and stops at `until`."""
    for step in steps_of(lesson, first, until):
        await_step(page, step["name"])
        assert words_fit(page), step["name"]
        answer(page, step)
    await_step(page, until)


def resume(page, server, lesson, name):
    """Opens the lesson at a step, as a browser would that had left it there."""
    done = steps_of(lesson, until=name)
    moves = [step["action"] for step in done if step["kind"] == "move"]
    suffix = "" if lesson == "basics" else f".{lesson}"
    store(page, f"lessonMoves{suffix}", moves)
    store(page, f"lessonTalksDone{suffix}", len(done) - len(moves))
    page.goto(f"{server.url}/learn/{lesson}")
    await_step(page, name)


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
