"""Two quick taps on one spot come to the same as one tap, except where both are meant."""

import pytest
from browser.drivers import positions
from browser.drivers.chromium import SMALL_PHONE, resize
from browser.drivers.finger import Finger
from browser.drivers.four_color import call, held_cards
from browser.drivers.learning import hand_of, open_calculator
from browser.drivers.memory_match import card, cards, open_board, turn
from browser.drivers.page import (
    await_tap_guard,
    button,
    carry_token,
    first_held,
    middle_of,
    part,
    visit,
)
from browser.drivers.people import ALONE, FAMILY
from browser.drivers.profiles import keep_tap_guard
from browser.drivers.solo import open_solo, saved_tables
from browser.drivers.tables import create_table, sit_at, step
from browser.drivers.tray_match import blind_stack, expect_tray, take, tile
from browser.screens import catalogue
from playwright.sync_api import expect

from support.client import Client

DEAL_FOR_FOUR = "create add-bot add-bot add-bot start"


@pytest.fixture(params=[80, 250])
def finger(request, page):
    resize(page, SMALL_PHONE)
    # With motion, since a sheet that slides in passes under the finger.
    page.emulate_media(reduced_motion="no-preference")
    return Finger(page, request.param)


def sheet(page, title):
    return page.get_by_role("dialog", name=title, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name)


def test_from_the_front_page_to_a_game_and_its_end(finger, server):
    page, once = finger.page, finger.once
    page.goto(server.url)
    once(part(page, "quick-play"), part(page, "hand"), f"guest {DEAL_FOR_FOUR}")
    once(button(page, "Menu"), sheet(page, "Menu"))
    once(button(page, "Back to the front page"), part(page, "unfinished"))
    once(part(page, "quick-play"), part(page, "resume-sheet"))
    once(part(page, "resume"), part(page, "hand"))
    once(button(page, "Menu"), sheet(page, "Menu"))
    once(page.locator(".grave").last, button(page, "End it"))
    once(button(page, "End it"), part(page, "rematch"), "end")
    once(
        part(page, "rematch"),
        page.locator("main:not(:has([role=dialog])) [data-phase]"),
        "rematch start",
    )


def test_from_the_lobby_to_a_table_of_friends(finger, server):
    page, once = finger.page, finger.once
    ann = Client(server)
    visit(page, ann, "/")
    once(link(page, "Play with friends"), part(page, "new-table"))
    once(part(page, "new-table"), sheet(page, "New table"))
    listed = {"role": "switch", "name": "Show this table in the lobby"}
    once(page.get_by_role(**listed), page.get_by_role(**listed, checked=True))
    once(button(page, "Open the table"), part(page, "waiting-room"), "create")
    once(button(page, "Fill with bots"), button(page, "Start the game"), "add-bot " * 3)
    once(button(page, "Start the game"), part(page, "hand"), "start")
    assert len(ann.get("/lobby")["mine"]) == 1


def test_an_invited_friend_sits_down_and_gets_ready(finger, server):
    page, once = finger.page, finger.once
    page.goto(f"{server.url}/t/{create_table(Client(server))}")
    once(button(page, "Come in"), button(page, "Take a seat"), "guest")
    once(button(page, "Take a seat"), button(page, "I am ready"), "join")
    once(button(page, "I am ready"), button(page, "Wait, not yet"), "ready")


def test_a_circle_is_made_once_and_opens_one_table(finger, server):
    page, once = finger.page, finger.once
    visit(page, Client(server), "/circles")
    page.get_by_label("The circle’s name").fill("The Lins")
    once(button(page, "Start the circle"), part(page, "circle"), "circles table-setup here")
    once(button(page, "Start a table"), part(page, "waiting-room"), "play")


def test_a_latecomer_waits_for_a_seat_and_stops_only_by_a_tap_of_their_own(finger, server):
    page, ann = finger.page, Client(server)
    table = ann.quick_play()["id"]
    ann.post(f"/tables/{table}/pause")
    visit(page, Client(server), f"/t/{table}")
    finger.once(button(page, "Join the game"), button(page, "I am new here"))
    finger.once(button(page, "I am new here"), button(page, "Stop waiting"), "queue")
    finger.once(button(page, "Stop waiting"), button(page, "Join the game"), "queue")


def test_a_claim_is_made_and_a_card_is_raised_and_played(finger, server):
    page = finger.page
    sit_at(page, server, positions.choice_of_chi(), ALONE)
    finger.once(call(page, "chi").last, call(page, "play"), "chi")
    finger.tap_twice(page.locator("[data-test=hand] [aria-disabled=false]").last)
    assert finger.sent == ["play"]


@pytest.mark.parametrize("action_type", ["peng", "kai", "pass", "draw"])
def test_a_call_is_made_once_and_decides_nothing_that_follows(finger, server, action_type):
    page = finger.page
    position = positions.useless_flip if action_type == "draw" else positions.choice_of_claims
    sit_at(page, server, position(), ALONE)
    has_moved = page.locator(f"main:not([data-step='{step(page)}'])")
    finger.once(call(page, action_type), has_moved, action_type)


def test_a_game_is_ended_for_a_new_one_only_by_its_own_tap(finger, server):
    page, once = finger.page, finger.once
    ann = Client(server)
    visit(page, ann, "/memory")
    once(part(page, "deal-memory"), card(page, 0))
    page.go_back()
    once(part(page, "deal-memory"), part(page, "resume-sheet"))
    once(part(page, "end-and-deal"), card(page, 0))
    assert len(saved_tables(page)) == 1


def test_a_win_shows_its_settlement_and_one_round_follows(finger, server):
    page, once = finger.page, finger.once
    sit_at(page, server, positions.choice_of_claims(), ALONE, rounds=4)
    once(call(page, "hu"), part(page, "settlement"), "hu")
    once(part(page, "next-round"), page.locator("[data-round='2']"), "ready")


def test_memory_counts_every_card_and_deals_once(finger, server):
    page, once = finger.page, finger.once
    open_board(page, server, "ABAB", grid_cols=2, grid_rows=2)
    turn(page, 0, 2)
    once(button(page, "Shuffle and restart"), button(page, "Start over"))
    once(button(page, "Keep playing"), cards(page, "matched").first)
    turn(page, 1)
    finger.tap_twice(card(page, 3))
    once(part(page, "play-again"), page.locator("[data-round='2']"), "restart")
    expect(cards(page, "face_down")).to_have_count(4)


def test_tray_match_counts_every_tile_and_spends_one_power_up(finger, server):
    page, once = finger.page, finger.once
    carry_token(page, Client(server).token)
    open_solo(page, server, "tray_match", deal={"tiles": blind_stack(["koi"] * 3 + ["sun"] * 3)})
    finger.tap_twice(tile(page, 0))
    expect_tray(page, ["Koi", "Koi"])
    once(part(page, "undo"), tile(page, 1))
    expect_tray(page, ["Koi"])
    once(part(page, "give_up"), page.get_by_role("dialog"))
    once(page.get_by_role("dialog").locator(".van-button--primary"), part(page, "retry"))
    once(part(page, "retry"), tile(page, 0))
    expect_tray(page, [])


def test_a_result_that_comes_up_under_the_last_tap_on_a_board_stays(page, server):
    finger = Finger(page, 0)
    open_solo(page, server, "tray_match", deal={"tiles": blind_stack(["koi"] * 3)})
    take(page, 0, 0, 0)
    point = finger.aim(part(page, "retry"))
    page.touchscreen.tap(**point)
    take(page, 0, 0, 0)
    page.touchscreen.tap(**point)
    with finger.within(300):
        page.wait_for_function("() => document.querySelector('[data-test=retry]')")
        page.touchscreen.tap(**point)
    await_tap_guard(page)
    expect(page.locator("main")).to_have_attribute("data-round", "2")
    expect(part(page, "result")).to_be_visible()


def test_a_keypad_counts_both_taps(page, server):
    finger = Finger(page, 80)
    open_calculator(page, server, {"hands": [hand_of()] * 4})
    key = part(page, "pad").get_by_role("button").first
    finger.tap_twice(key)
    expect(key.locator("b")).to_have_text("2")


def test_a_quick_tap_elsewhere_and_the_keyboard_are_not_held_up(page, server):
    keep_tap_guard(page)
    page.goto(server.url)
    easy, brisk = (page.get_by_role("radio", name=name) for name in ("Easy", "Brisk"))
    for point in [middle_of(easy), middle_of(brisk)]:
        page.touchscreen.tap(**point)
    expect(easy).to_be_checked()
    expect(brisk).to_be_checked()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Instant")).to_be_checked()


def test_a_tap_counts_though_its_button_moves_away_before_the_click(page, server):
    page.goto(server.url)
    target = part(page, "quick-play")
    target.evaluate("it => it.onpointerup = () => it.style.margin = '12rem 0 0'")
    target.tap()
    expect(part(page, "hand")).to_be_visible()


def test_on_a_slow_link_a_tap_before_the_reply_or_just_after_it_is_ignored(page, server):
    finger, held = Finger(page, 0), []
    table = create_table(Client(server))
    visit(page, Client(server), f"/t/{table}")
    page.route("**/join", lambda request: held.append(request))
    point = finger.aim(button(page, "Take a seat"))
    page.touchscreen.tap(**point)
    page.wait_for_timeout(700)
    page.touchscreen.tap(**point)
    with finger.within(300):
        first_held(page, held).continue_()
        page.wait_for_function("() => document.body.innerText.includes('I am ready')")
        page.touchscreen.tap(**point)
    await_tap_guard(page)
    assert (finger.sent, len(finger.presses())) == (["join"], 1)


def test_a_raised_card_is_played_without_raising_the_next(page, server):
    finger = Finger(page, 250)
    sit_at(page, server, positions.opening(), FAMILY)
    before = step(page)
    page.locator("[data-test=hand] [aria-disabled=false]").last.tap()
    finger.once(page.locator(".raised"), page.locator(f"main:not([data-step='{before}'])"), "play")
    expect(held_cards(page)).to_have_count(20)
    expect(page.locator(".raised")).to_have_count(0)


SLOW_CONTROLS = (
    ":is(button:enabled, a[href^='/']):visible:not([aria-disabled=true], [data-fast-taps], "
    "[data-fast-taps] *)"
)


@pytest.mark.soak
@pytest.mark.parametrize("screen", ["home", "menu", "claims", "settlement", "standings"])
@pytest.mark.parametrize("gap_ms", [80, 250])
def test_every_button_of_a_screen_is_pressed_once(new_phone, server, screen, gap_ms):
    def open_screen():
        finger = Finger(new_phone(), gap_ms)
        finger.page.emulate_media(reduced_motion="no-preference")
        catalogue.ALL[screen](finger.page, server)
        await_tap_guard(finger.page)
        dialog = finger.page.get_by_role("dialog")
        controls = (dialog if dialog.count() else finger.page).locator(SLOW_CONTROLS)
        controls.first.wait_for()
        return finger, controls

    finger, controls = open_screen()
    for index in range(controls.count()):
        if index:
            finger.page.context.close()
            finger, controls = open_screen()
        finger.tap_twice(controls.nth(index))
        assert len(finger.presses()) == 1, finger.presses()


def test_a_second_tap_on_send_does_not_reach_the_microphone(finger, server):
    page, ann = finger.page, Client(server)
    visit(page, ann, f"/t/{create_table(ann)}")
    finger.once(part(page, "chat"), part(page, "talk"))
    page.get_by_role("textbox", name="Message").fill("Hello")
    finger.once(button(page, "Send"), part(page, "text"), "chat")
    assert part(page, "advice").count() == 0
