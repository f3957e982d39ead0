import re

from browser.driver import call, cards_in, part, press, resize
from browser.learning_driver import (
    await_step,
    choose,
    hand_of,
    held,
    hurry_the_bots,
    learn,
    open_calculator,
    tap_in,
)
from playwright.sync_api import expect


def test_a_newcomer_is_taught_a_whole_round_and_may_leave_on_the_way(page, server):
    resize(page, (360, 640))
    hurry_the_bots(page)
    page.goto(server.url)
    page.get_by_role("link", name="Learn to play").tap()

    learn(page, "welcome", "colours")
    press(page, "Menu", "Start again")
    learn(page, "welcome", "colours")
    choose("RH")(page)
    expect(part(page, "pointer")).to_contain_text("That is the red horse. The green horse")
    learn(page, "colours", "run")
    page.reload()
    learn(page, "run", "discard")
    held(page, "J2").tap(force=True)
    expect(part(page, "pointer")).to_contain_text("yellow advisor")

    learn(page, "discard", "peng")
    press(page, "Menu", "Continue later")
    page.get_by_role("link", name="Continue your table").tap()
    await_step(page, "peng")
    expect(call(page, "pass")).to_have_count(0)

    learn(page, "peng", "payment")
    expect(part(page, "payment")).to_have_text("36")
    expect(part(page, "payment")).to_be_hidden()
    press(page, "108")
    expect(part(page, "pointer")).to_contain_text("18 × 2")
    learn(page, "payment", "finish")
    expect(part(page, "payment")).to_be_visible()
    press(page, "Play a real game")
    expect(page).to_have_url(re.compile("/t/"))
    expect(part(page, "hand")).to_be_visible()


def test_a_round_with_real_cards_is_corrected_and_scored(page, server, complaints):
    begun = hand_of("RK RA RE GH GH YP RP GP J2", "GE GE GE", "WC WC WC WC")
    open_calculator(page, server, {"hands": [begun, *[hand_of()] * 3]})
    tap_in(page, "WA WC")
    tap_in(page, "YR YH YC", "exposed")
    tap_in(page, "WA", "card")
    part(page, "seat-1").tap()
    tap_in(page, "RR RR RR")
    page.reload()
    expect(part(page, "seat-0")).to_contain_text("22/21")

    part(page, "score").tap()
    expect(page.locator(".caution")).to_contain_text("white cannon is there 5 times")
    assert "400" in complaints.pop()
    page.get_by_role("button", name="Take out white cannon").first.tap()
    part(page, "score").tap()
    expect(part(page, "transfers").get_by_role("listitem")).to_have_text(
        [
            re.compile(rf"Player {payer}.*Player {payee}\s*{points}$")
            for payer, payee, points in [(2, 1, 32), (3, 1, 32), (3, 2, 3), (4, 1, 32), (4, 2, 3)]
        ]
    )
    press(page, "Clear the cards for a new round")
    assert cards_in(part(page, "trays")) == []
