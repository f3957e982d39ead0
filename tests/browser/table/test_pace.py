"""Skipping a wait, reading the last moves back, and changing the pace."""

from browser.drivers import positions
from browser.drivers.finger import Finger
from browser.drivers.four_color import DECISION, call, cards_in
from browser.drivers.page import await_tap_guard, part, press
from browser.drivers.people import ALONE, FAMILY
from browser.drivers.tables import command, sit_at, step
from playwright.sync_api import expect

from support.client import Client
from support.four_color import action, match_of


def test_alone_with_bots_a_tap_skips_to_my_turn_and_i_read_back_what_happened(page, server):
    finger = Finger(page, gap_ms=150)
    staged = sit_at(page, server, positions.useless_flip(), ALONE, pace="natural")
    ann, path = Client(server, staged.tokens[0]), f"/tables/{staged.table_id}"
    felt = page.get_by_role("group", name="Dead cards")
    felt.tap()
    assert "skip" not in finger.sent, "there is no wait on my own turn"

    call(page, "draw").tap()
    expect(page.locator(".prompt")).to_contain_text("Waiting for")
    with page.expect_response("**/skip"):
        finger.tap_twice(felt)
    page.locator(DECISION).first.wait_for()
    assert set(finger.sent) == {"skip"}
    assert finger.presses() == []

    page.reload()
    for name in ("Menu", "Last moves"):
        await_tap_guard(page)
        press(page, name)
    moves = part(page, "recent-moves").get_by_role("listitem")
    told = ann.get(path)["recent_moves"][::-1]
    expect(moves).to_have_count(len(told))
    expect(moves.first.locator("[data-card]").first).to_be_visible()
    assert [cards_in(move) for move in moves.all()] == [m["action_data"]["cards"] for m in told]


def test_s_skips_too_and_the_pace_is_changed_in_play(page, server):
    sit_at(page, server, positions.useless_flip(), ALONE, pace="natural")
    call(page, "draw").tap()
    expect(page.locator(".prompt")).to_contain_text("Waiting for")
    with page.expect_response("**/skip"):
        page.keyboard.press("s")
    press(page, "Menu", "Pace")
    page.get_by_role("radio", name="Instant").tap()
    expect(page.get_by_text("Bots move at once")).to_be_visible()


def test_with_people_a_new_pace_is_told_and_a_quick_pass_is_held_back(page, server):
    match = match_of("WC", "GR GH WR WH", deck="GC")
    for seat, move in enumerate(("play WC", "draw")):
        match.act(seat, action(move))
        match.tick()
    staged = sit_at(page, server, match, FAMILY, seat=1, pace="natural")
    before = step(page)
    # The cover starts again with play, however long the page took to open.
    command(server, staged, 0, "pause")
    expect(call(page, "pass")).to_be_hidden()
    command(server, staged, 0, "resume")
    call(page, "pass").dispatch_event("click")
    expect(page.locator(".prompt")).to_have_text("Got it. One moment…")
    command(server, staged, 0, "pace", pace="brisk")
    expect(part(page, "seat-news")).to_contain_text("The pace is now brisk.")
    expect(page.locator("main")).not_to_have_attribute("data-step", before)
