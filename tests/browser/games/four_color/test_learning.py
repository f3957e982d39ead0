import re

from browser.checks.layout import LAYOUT_FAULTS
from browser.drivers.chromium import resize
from browser.drivers.four_color import call, cards_in
from browser.drivers.learning import (
    answer,
    await_step,
    go_on,
    hand_of,
    held,
    hurry_the_bots,
    learn,
    open_calculator,
    quiz_card,
    steps_of,
    tap_in,
    words_fit,
)
from browser.drivers.looks import Look, in_each
from browser.drivers.page import part, press, store, visit
from browser.drivers.people import admin_of
from playwright.sync_api import expect

from support.client import Client
from support.lesson import MOVES


def test_a_newcomer_is_taught_a_whole_round_and_may_leave_on_the_way(page, server):
    resize(page, (360, 640))
    page.goto(server.url)
    page.get_by_role("link", name="Learn to play").tap()

    learn(page, "welcome", "colours")
    press(page, "Menu", "Start again", "Start over")
    learn(page, "welcome", "colours")
    quiz_card(page, "RH").tap()
    expect(part(page, "pointer")).to_contain_text("That is the red horse. The green horse")
    learn(page, "colours", "run")
    page.reload()
    learn(page, "run", "discard")
    held(page, "J2").tap(force=True)
    expect(part(page, "pointer")).to_contain_text("yellow advisor")

    hurry_the_bots(page)
    learn(page, "discard", "peng")
    press(page, "Menu", "Continue later")
    page.get_by_role("link", name="Learn to play").tap()
    await_step(page, "peng")
    expect(call(page, "pass")).to_have_count(0)

    learn(page, "peng", "afterKai")
    page.unroute_all()
    held(page, "GA").tap()
    call(page, "play").tap()
    await_step(page, "watchForWin")
    learn(page, "hu", "payment")
    expect(part(page, "payment")).to_have_text("36")
    expect(part(page, "payment")).to_be_hidden()
    press(page, "108")
    expect(part(page, "pointer")).to_contain_text("18 × 2")
    learn(page, "payment", "finish")
    expect(part(page, "payment")).to_be_visible()
    assert page.evaluate("localStorage['cardhall.token'] ?? 'null'") == "null", "it signed in"
    press(page, "Play a real game")
    expect(page).to_have_url(re.compile("/t/"))
    expect(part(page, "hand")).to_be_visible()


def test_a_vietnamese_newcomer_is_taught_tu_sac_in_large_type_and_then_plays_it(new_phone, server):
    page = new_phone("vi-VN")
    hurry_the_bots(page)
    page.goto(server.url)
    page.get_by_role("link", name="Học chơi").tap()
    await_step(page, "welcome")
    next(in_each(page, [Look("vi", "large", (360, 640))]))

    prompts = {}
    for step in steps_of("tusac"):
        await_step(page, step["name"])
        if "hides" in step:
            expect(part(page, "payment")).to_have_text("32")
            expect(part(page, "payment")).to_be_hidden()
        assert words_fit(page), step["name"]
        assert page.evaluate(LAYOUT_FAULTS, True) == [], step["name"]
        prompts[step["name"]] = page.locator(".prompt").all_inner_texts()
        answer(page, step)
    # The board itself has said why each of the two cards that were tried may not go.
    assert "khạp" in prompts["tryPair"][0].lower()
    assert "rác" in prompts["discard"][0].lower()

    expect(page).to_have_url(re.compile("/t/"))
    learner = Client(server, page.evaluate("JSON.parse(localStorage['cardhall.token'])"))
    assert learner.get(f"/tables/{page.url.rpartition('/')[2]}")["view"]["rules"] == "tusac"


def test_each_lesson_keeps_its_place_and_the_one_left_halfway_opens_again(page, server):
    store(page, "lessonTalksDone", 5)
    page.goto(f"{server.url}/learn/gone")
    await_step(page, "run")
    press(page, "Menu")
    part(page, "lessons").get_by_role("link", name="Tứ Sắc").tap()
    learn(page, "welcome", "colours", "tusac")
    page.go_back()
    await_step(page, "run")

    page.goto(f"{server.url}/learn")
    await_step(page, "colours")
    expect(page).to_have_url(f"{server.url}/learn/tusac")


def test_a_lesson_that_was_begun_at_a_table_goes_on_without_it(page, server):
    ann = Client(server)
    table = ann.post("/games/four_color/lessons/basics", pace="instant")
    ann.post("/game/action", table_id=table["id"], **ann.fields(table, MOVES[0]))
    store(page, "lessonTable", table["id"])
    store(page, "lessonTalks", 8)
    visit(page, ann, f"/t/{table['id']}")
    await_step(page, "flip")
    assert ann.get(f"/tables/{table['id']}")["status"] == "finished"


def test_a_visitor_who_cannot_sign_up_is_told_whom_to_ask(page, server, request):
    request.addfinalizer(lambda: admin_of(server).post("/admin/sign-ups", sign_ups="open"))
    admin_of(server).post("/admin/sign-ups", sign_ups="closed")
    resize(page, (360, 640))
    store(page, "lessonMoves", MOVES)
    store(page, "lessonTalksDone", 10)
    page.goto(server.url)
    expect(part(page, "sign-ups-closed")).to_be_visible()
    page.get_by_role("link", name="Learn to play").tap()
    learn(page, "side", "finish")
    expect(part(page, "lesson-words")).to_contain_text("ask whoever runs this server")
    go_on(page)
    expect(part(page, "sign-ups-closed")).to_be_visible()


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
    complaints.excuse_refusals(400)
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
    assert page.evaluate("localStorage['cardhall.token'] ?? 'null'") == "null", "it signed in"
