from browser.drivers import positions
from browser.drivers.chromium import PHONE, SMALL_PHONE, resize
from browser.drivers.four_color import call, cards_in, held_cards, stacks
from browser.drivers.learning import held
from browser.drivers.page import await_tap_guard, button, middle_of, part, press
from browser.drivers.people import LONG_NAMES
from browser.drivers.profiles import keep_tap_guard
from browser.drivers.tables import command, sit_at, step
from playwright.sync_api import expect


class Touch:
    """One real finger, which can move while it is down."""

    def __init__(self, page):
        self.page, self.browser = page, page.context.new_cdp_session(page)

    def send(self, kind, *points):
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def carry(self, card, to):
        await_tap_guard(self.page)
        self.send("touchStart", spot(self.page, card))
        self.send("touchMove", spot(self.page, card, y=-30))
        self.send("touchMove", to)

    def drag(self, card, to):
        self.carry(card, to)
        self.send("touchEnd")


def drag_by_mouse(page, card, to):
    await_tap_guard(page)
    page.mouse.move(**spot(page, card))
    page.mouse.down()
    page.mouse.move(**to, steps=2)
    page.mouse.up()


def spot(page, card, x=0, y=0):
    middle = middle_of(held(page, card))
    return {"x": middle["x"] + x, "y": middle["y"] + y}


def stack_of(page, card):
    return next(stack for stack in stacks(page) if card in stack)


def test_a_hand_is_arranged_by_touch_mouse_and_keys_and_stays_so(page, server):
    keep_tap_guard(page)
    resize(page, SMALL_PHONE)
    staged = sit_at(page, server, positions.opening(), LONG_NAMES)
    touch, dealt, first_step = Touch(page), stacks(page), step(page)
    raised = page.locator("[data-held][aria-pressed=true]")

    # A shaky tap is one tap, whether or not the browser makes a click of it.
    for card, shake in (("GC", 9), ("RH", 15.5)):
        await_tap_guard(page)
        # Measured first, since a press of 0.7 s is no tap.
        down, shaken = spot(page, card), spot(page, card, x=shake)
        touch.send("touchStart", down)
        touch.send("touchMove", shaken)
        touch.send("touchEnd")
        assert cards_in(raised) == [card]
    drag_by_mouse(page, "RA", spot(page, "RA", x=9))
    assert cards_in(raised) == ["RA"]

    # No drag of the raised card discards it, and none breaks a limit.
    touch.drag("RA", middle_of(part(page, "offer")))
    expect(page.get_by_text("Dragging only arranges")).to_be_visible()
    touch.drag("RA", spot(page, "RA"))
    touch.drag("RA", spot(page, "WP"))
    expect(page.get_by_text("A stack holds 4 cards at most")).to_be_visible()
    touch.drag("RA", spot(page, "RA") | {"x": 1})
    expect(page.get_by_text("room for only 8 stacks")).to_be_visible()
    touch.carry("RA", spot(page, "J2"))
    touch.send("touchCancel")
    expect(part(page, "drag")).to_have_count(0)
    touch.carry("RA", spot(page, "J2"))
    resize(page, (640, 360))
    touch.send("touchEnd")
    resize(page, PHONE)
    assert (stacks(page), step(page), cards_in(raised)) == (dealt, first_step, ["RA"])

    # Out of turn, and with a snapshot arriving in mid-drag.
    call(page, "play").tap()
    expect(held_cards(page)).to_have_count(20)
    touch.carry("J2", spot(page, "RE", y=-10))
    command(server, staged, 0, "pause")
    expect(button(page, "Resume play")).to_be_visible()
    touch.send("touchEnd")
    assert stack_of(page, "J2") == ["RK", "J2", "RE"]
    drag_by_mouse(page, "GK", spot(page, "RK", y=-10))
    drag_by_mouse(page, "WP", spot(page, "YP", x=-22))
    assert stack_of(page, "GK") == ["GK", "RK", "J2", "RE"]
    assert stack_of(page, "WP") == ["WP"]
    expect(raised).to_have_count(0)

    held(page, "WP").focus()
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowUp")
    button(page, "Move the chosen card up").dispatch_event("click")
    expect(held(page, "WP")).to_be_focused()
    assert stack_of(page, "WP") == ["YP", "WP", "RP", "GP"]
    expect(part(page, "arranged")).to_contain_text("The white soldier is in stack")

    arranged = stacks(page)
    page.reload()
    expect(held_cards(page)).to_have_count(20)
    assert stacks(page) == arranged
    press(page, "Sort my hand again")
    assert stack_of(page, "WP") == ["YP", "RP", "GP", "WP"]
    press(page, "Undo")
    assert stacks(page) == arranged

    command(server, staged, 0, "end")
    page.wait_for_function("() => localStorage['cardhall.fourColorStacks'] === '[]'")
