"""What happens at a table with more than one person."""

import re
import time

from browser.drivers.chromium import PATIENCE_MS
from browser.drivers.four_color import DECISION, call, cards_in, held_cards, take_turn
from browser.drivers.page import part, press, visit
from browser.drivers.people import FAMILY, admin_of
from browser.drivers.positions import big_win, nearly_over, opening, useless_flip
from browser.drivers.tables import command, create_table, open_table, seat, sit_at, step
from playwright.sync_api import expect

from support.client import Client


def play_until(phones, done):
    deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
    while not done():
        assert time.monotonic() < deadline, "the round is stuck"
        for phone in phones:
            if phone.locator(DECISION).count():
                decline_or_play(phone)


def decline_or_play(phone):
    """Takes no card, so that the round goes on to its last flip."""
    for meek in ("pass", "draw"):
        if call(phone, meek).count():
            call(phone, meek).tap()
            return
    take_turn(phone)


def test_four_browsers_play_a_round_and_one_goes_offline_and_returns(new_phone, server, complaints):
    ann = new_phone()
    staged = sit_at(ann, server, nearly_over(), FAMILY)
    phones = [ann] + [open_table(new_phone(), server, staged, index) for index in (1, 2, 3)]
    dee = phones[3]
    expect(ann.get_by_role("img", name="Connected", exact=True)).to_have_count(4)

    dee.context.set_offline(True)
    expect(part(dee, "offline")).to_be_visible()
    expect(part(seat(ann, 3), "state")).to_have_text("Away")
    play_until(phones[:3], lambda: step(ann) != step(dee))
    dee.context.set_offline(False)
    expect(part(seat(ann, 3), "state")).to_be_hidden()

    play_until(phones, lambda: all(part(phone, "settlement").count() for phone in phones))
    assert len({phone.locator(".ledger").text_content() for phone in phones}) == 1
    for phone in phones[:3]:
        part(phone, "next-round").tap()
    expect(dee.get_by_role("img", name=re.compile("is ready$"))).to_have_count(3)
    part(dee, "next-round").tap()
    for phone in phones:
        expect(phone.locator("main")).to_have_attribute("data-round", "2")
    complaints.excuse_lost_requests()


def test_a_seat_is_lent_to_a_bot_or_left_and_is_taken_back(page, server):
    sit_at(page, server, opening(), FAMILY)
    press(page, "Menu", "Let a bot play for me")
    expect(held_cards(page)).to_have_count(20)
    expect(part(seat(page, 0), "state")).to_have_text("Auto")
    press(page, "Tap to take back")
    expect(part(seat(page, 0), "state")).to_be_hidden()

    press(page, "Menu", "Leave the table", "Leave now")
    expect(part(seat(page, 0), "state")).to_have_text("Left")
    expect(held_cards(page)).to_have_count(0)
    press(page, "Return to my seat")
    expect(held_cards(page)).to_have_count(20)


def test_the_owner_sets_a_clock_and_pauses_and_another_resumes_once_she_is_away(new_phone, server):
    ann, bo = new_phone(), new_phone()
    open_table(bo, server, sit_at(ann, server, opening(), FAMILY), 1)
    press(ann, "Menu", "Clock and rounds")
    ann.get_by_role("radio", name="120").tap()
    expect(seat(bo, 0).get_by_role("timer")).to_be_visible()

    press(ann, "Close", "Menu", "Pause")
    expect(bo.get_by_text("The owner will resume play")).to_be_visible()
    expect(part(ann, "paused")).to_be_visible()
    expect(call(ann, "play")).to_have_count(0)
    ann.close()
    press(bo, "Resume play")
    expect(part(bo, "paused")).to_be_hidden()


def test_two_players_hand_a_lost_seat_over_and_everyone_is_told(new_phone, server):
    ann, cai, stranger, watcher = (new_phone() for _ in range(4))
    staged = sit_at(ann, server, opening(), FAMILY)
    for phone, index in ((cai, 2), (stranger, None), (watcher, None)):
        open_table(phone, server, staged, index)
    press(stranger, "Join the game")
    expect(stranger.get_by_role("button", name="I am")).to_have_text(
        ["I am new here", "I am Bo", "I am Dee"]
    )
    press(stranger, "I am Bo")
    expect(part(cai, "seat-news")).to_contain_text("asks for the seat of Bo")
    press(ann, "Later", "Seat request", "Agree")
    expect(stranger.get_by_text("Waiting for a second").first).to_be_visible()
    expect(part(watcher, "seat-news")).to_contain_text("A second is being asked")
    expect(part(ann, "seat-request")).to_have_count(0)
    press(cai, "Refuse")
    expect(part(stranger, "seat-news")).to_contain_text("The seat was not given to you")
    expect(part(watcher, "seat-news")).to_have_text("The seat stays with Bo.")
    expect(part(stranger, "hand")).to_have_count(0)

    press(stranger, "Join the game", "I am Bo")
    press(ann, "Agree")
    press(cai, "Agree")
    expect(part(stranger, "seat-news")).to_have_text("The seat is yours now.")
    for phone in (ann, cai, watcher):
        expect(part(phone, "seat-news")).to_contain_text("A seat has changed hands")
    assert sorted(cards_in(part(stranger, "hand"))) == sorted(opening().view(1)["hand"])


def test_with_one_approval_a_seat_waits_for_the_deal_and_so_does_its_first_holder(
    new_phone, server
):
    ann, stranger, bo = (new_phone() for _ in range(3))
    staged = sit_at(ann, server, big_win(), ["Ann", "Bo", None, None])
    open_table(stranger, server, staged, None)
    press(stranger, "Join the game", "I am Bo")
    press(ann, "Agree")
    expect(part(ann, "seat-news")).to_contain_text("takes the seat of Bo at the next deal")
    expect(part(ann, "seat-request")).to_have_count(0)
    expect(part(stranger, "settlement")).to_contain_text("The seat is yours at the next deal")
    part(ann, "next-round").tap()
    expect(held_cards(stranger).first).to_be_visible()
    expect(part(ann, "seat-news")).to_contain_text("A seat has changed hands")

    open_table(bo, server, staged, 1)
    expect(bo.get_by_text("Someone else was given your seat").first).to_be_visible()
    press(bo, "Take my seat back")
    expect(bo.get_by_text("You get your seat back at the next deal").first).to_be_visible()
    for phone in (ann, stranger):
        expect(part(phone, "seat-news")).to_contain_text("Bo returns to their own seat")
        expect(part(phone, "seat-request")).to_have_count(0)
    expect(held_cards(bo)).to_have_count(0)


def test_a_removed_player_is_told_stops_calling_and_can_be_let_back_during_play(
    new_phone, server, complaints
):
    ann, bo = new_phone(), new_phone()
    owner, guest = Client(server), Client(server, name="Bo")
    table = create_table(owner, guest)
    visit(ann, owner, f"/t/{table}")
    visit(bo, guest, f"/t/{table}")
    # Or the talk's first requests could be counted as calls.
    bo.locator("[data-test=remark][data-loaded=true]").wait_for(state="attached")
    seat(ann, 1).tap()
    press(ann, "Remove from the table")
    expect(part(bo, "removed")).to_contain_text("The owner has removed you")
    calls = []
    bo.on("websocket", lambda socket: calls.append(socket.url))
    bo.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    bo.evaluate("dispatchEvent(new Event('online'))")

    press(ann, "People")
    expect(part(ann, "removed-person")).to_contain_text("Bo")
    press(ann, "Close", "Fill with bots", "Start the game", "Menu", "People", "Let back in")
    expect(ann.get_by_text("Nobody is kept out")).to_be_visible()
    assert calls == []
    press(bo, "Try again")
    bo.locator("[data-phase]").wait_for(state="attached")
    complaints.excuse_refusals(403)  # The removed page may have been asking for the talk.


def test_the_owner_lists_a_locked_table_and_the_lobby_counts_its_unnamed_seats(new_phone, server):
    for listed in admin_of(server).get("/lobby")["open"]:
        admin_of(server).post(f"/admin/tables/{listed['id']}/end")
    ann, stranger = new_phone(), new_phone()
    owner = Client(server)
    table = create_table(owner, Client(server, name="Bo"), password="tea")
    visit(stranger, Client(server, name="Cai"), "/lobby")
    expect(stranger.get_by_text("Tables are private unless")).to_be_visible()
    visit(ann, owner, f"/t/{table}")
    press(ann, "People")
    listed = ann.get_by_role("switch", name="Show this table in the lobby")
    listed.tap()
    card = part(stranger, "table")
    expect(card).to_contain_text("2 seats free")
    expect(card.get_by_role("heading")).to_have_text("A locked table")
    expect(card.locator(".seats li")).to_have_text(["Seat taken"] * 2 + ["Empty seat"] * 2)
    expect(listed).to_be_checked()
    listed.tap()
    expect(card).to_have_count(0)


def test_a_phrase_is_shown_and_read_once_and_a_mute_is_remembered(page, server):
    staged = sit_at(page, server, opening(), FAMILY)
    command(server, staged, 1, "say", phrase="hello")
    expect(part(seat(page, 1), "bubble")).to_have_text("Hello, everyone!")
    expect(part(page, "remark")).to_have_text("Bo: Hello, everyone!")
    page.reload()
    press(page, "Say something")
    assert part(page, "bubble").count() == 0

    press(page, "Talk settings")
    page.get_by_role("switch", name="speech bubbles").tap()
    page.reload()
    press(page, "Say something")
    command(server, staged, 1, "say", phrase="oops")
    press(page, "A cup of tea")
    expect(part(seat(page, 0), "bubble")).to_be_visible()
    assert part(seat(page, 1), "bubble").count() == 0


def test_a_rematch_is_offered_to_the_others_and_seats_them_together(new_phone, server):
    ann, bo = new_phone(), new_phone()
    staged = sit_at(ann, server, big_win(), ["Ann", "Bo", None, None], rounds=1)
    open_table(bo, server, staged, 1)
    press(ann, "Final standings", "Play again")
    press(bo, "Join the rematch")
    for phone in (ann, bo):
        expect(part(phone, "waiting-room")).to_contain_text("Bo")
    assert ann.url == bo.url
    assert staged.table_id not in ann.url


def test_two_tabs_pass_a_useless_flip_without_complaint(page, server):
    staged = sit_at(page, server, useless_flip(), FAMILY)
    tabs = [page, open_table(page.context.new_page(), server, staged, 0)]
    call(page, "draw").tap()
    for tab in tabs:
        expect(tab.get_by_text("Waiting for Bo")).to_be_visible()
        assert tab.get_by_text("The table has moved on").count() == 0


def test_a_revoked_token_leads_to_sign_in(page, server, complaints):
    staged = sit_at(page, server, opening(), FAMILY)
    Client(server, staged.tokens[0]).post("/auth/logout")
    expect(part(page, "name-gate")).to_be_visible()
    complaints.excuse_refusals(401)  # A request may have been on its way.
