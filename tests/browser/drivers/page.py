"""What a person does on any page."""

import json
import re

from support.waiting import eventually

# Headless tabs are all "visible", so the test says which one is in front.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
}"""


def part(page, name):
    return page.locator(f"[data-test={name}]")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def await_tap_guard(page):
    """Waits until the spot of the last tap takes taps again.

    A locator's `tap` waits for that by itself, though less promptly. A tap at a point does not.
    """
    page.evaluate(
        """async () => {
            do await new Promise(requestAnimationFrame)
            while (document.querySelector('.tap-shield:not([hidden])'))
        }"""
    )


def hearing(page, condition):
    """Waits for `condition`. Routes and listeners run only during a call to the browser."""
    return eventually(lambda: page.evaluate("0") or condition())


def first_held(page, held):
    """The first request that a route has put in the list `held`."""
    return hearing(page, lambda: held)[0]


def leave_unanswered(page, pattern):
    """For a transport that must not be used. A page also tries the next whenever one is slow."""
    page.route(pattern, lambda _: None)


def keep_to_the_socket(page):
    """For a test that watches or holds a table's socket, which could lose to a fallback."""
    leave_unanswered(page, re.compile("/api/realtime"))


def carry_token(page, token):
    page.add_init_script(f"localStorage.setItem('cardhall.token', {json.dumps(token)!r})")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def visit(page, person, path):
    """Opens `path` signed in as `person`, a `Client`, who stays free to sign out."""
    page.add_init_script(
        f"""if (!sessionStorage.hasVisited)
                localStorage['cardhall.token'] ??= {json.dumps(person.token)!r}
            sessionStorage.hasVisited = true"""
    )
    page.goto(person.server.url + path)


def store(page, key, value):
    page.add_init_script(f"localStorage.setItem('cardhall.{key}', {json.dumps(json.dumps(value))})")


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
