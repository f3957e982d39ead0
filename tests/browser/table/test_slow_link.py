"""Quick taps at a table on the server, over a link of 300 ms."""

import json

import pytest
from browser.drivers import positions
from browser.drivers.four_color import call, held_cards
from browser.drivers.memory_match import card, cards
from browser.drivers.page import carry_token, keep_to_the_socket, leave_unanswered, middle_of, part
from browser.drivers.people import ALONE
from browser.drivers.profiles import keep_tap_guard
from playwright.sync_api import expect

import cardhall
from support.client import Client
from support.memory import flip
from support.slow_link import SlowLink
from support.staging import stage_table

# In the page, since that turn may be over in a second.
TAP_IN_THE_BOTS_TURN = """card => new MutationObserver(async (_, observer) => {
    const prompt = document.querySelector('[data-test=prompt]').textContent
    if (!prompt.includes('is playing') || document.querySelector('.pressed')) return
    observer.disconnect()
    card.click()
    await Promise.resolve()
    self.isTaken = card.matches('.pressed')
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


@pytest.fixture
def link(server, page, own_origins, complaints):
    with SlowLink(server) as running:
        own_origins.add(running.url)
        yield running
        page.close()
    complaints.excuse_lost_requests()


def sit_far_from(server, link, page, match, names):
    staged = stage_table(server.data_dir, match, names, pace="natural")
    keep_tap_guard(page)
    carry_token(page, staged.tokens[0])
    page.goto(f"{link.url}/t/{staged.table_id}")
    page.locator("[data-id], [data-held]").first.wait_for()
    link.round_trip_seconds = 0.3
    return staged


@pytest.mark.parametrize("transport", ["socket", "stream", "polling"])
def test_quick_flips_count_once_in_order_and_in_their_own_turn(page, server, link, transport):
    if transport != "socket":
        page.add_init_script("delete window.WebSocket")
    if transport != "stream":
        page.route("**/api/realtime?*", lambda route: route.abort())
    if transport != "polling":
        leave_unanswered(page, "**/api/realtime/poll?*")
    config = {"layout": list("AABBCCDDEEFF"), "flip_back_delay_ms": 100}
    staged = sit_far_from(
        server, link, page, cardhall.Match("memory_match", config, 2), ["Ann", "Bo"]
    )
    table, (ann, bo) = f"/tables/{staged.table_id}", (Client(server, t) for t in staged.tokens)
    spots, pressed = [middle_of(card(page, n)) for n in range(12)], page.locator(".pressed")

    def tap(*card_ids):
        for card_id in card_ids:
            page.touchscreen.tap(**spots[card_id])

    def flip_directly(player, *card_ids):
        for card_id in card_ids:
            while not (shown := player.get(table))["view"]["legal_actions"]:
                page.wait_for_timeout(20)
            player.act(shown, flip(card_id))

    def await_on_server(card_id):
        while ann.get(table)["view"]["cards"][card_id]["state"] == "face_down":
            page.wait_for_timeout(20)

    # A double tap, two matches, a miss, and one tap too many.
    tap(1, 1, 0, 2, 3, 4, 6, 5)
    expect(part(page, "prompt")).to_have_text("Bo is playing")
    expect(pressed).to_have_count(0)
    flip_directly(bo, 8, 10)
    expect(part(page, "prompt")).to_have_text("Your turn")

    # The server takes the first, but the page never hears so, and sends it again.
    link.loses_replies = True
    tap(4, 5, 6)
    expect(pressed).to_have_count(3)
    await_on_server(4)
    link.reset()
    expect(card(page, 6)).to_have_attribute("data-state", "face_up")
    expect(cards(page, "matched")).to_have_count(6)

    # By the time that the page hears again, its turn has ended elsewhere and another has begun.
    link.loses_replies = True
    tap(7, 11)
    await_on_server(7)
    flip_directly(ann, 8, 10)
    flip_directly(bo, 9, 10)
    while not ann.get(table)["view"]["legal_actions"]:
        page.wait_for_timeout(20)
    link.reset()
    expect(cards(page, "matched")).to_have_count(8)
    expect(pressed).to_have_count(0)

    tap(8, 9, 10, 11)
    part(page, "result").wait_for()
    events = ann.get(f"{table}/rounds/1/record")["events"]
    flipped = [event["action_data"]["card_id"] for event in events if event["seat"] == 0]
    assert flipped == [1, 0, 2, 3, 4, 6, 4, 5, 6, 7, 8, 10, 8, 9, 10, 11]


def test_quick_flips_against_a_bot_end_with_the_turn(page, server, link):
    config = {"layout": list("AABBCCDDEEFFGGHH"), "flip_back_delay_ms": 100}
    sent = []
    keep_to_the_socket(page)
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    sit_far_from(server, link, page, cardhall.Match("memory_match", config, 2), ["Ann", None])
    card(page, 5).evaluate(TAP_IN_THE_BOTS_TURN)
    for spot in [middle_of(card(page, n)) for n in (0, 0, 1, 2, 3, 4, 6, 5, 7)]:
        page.touchscreen.tap(**spot)
    page.wait_for_function("() => self.isTaken !== undefined")
    assert page.evaluate("isTaken") is False
    expect(page.locator(".pressed")).to_have_count(0)
    expect(card(page, 3)).to_have_attribute("data-state", "matched")
    flips = [json.loads(frame)["action_data"]["card_id"] for frame in sent if "card_id" in frame]
    assert flips == [0, 1, 2, 3, 4, 6]


def test_quick_taps_on_one_stack_show_at_once_and_each_takes_a_tile(page, server, link):
    tiles = [{"x": 0, "y": 0, "layer": 2 - n, "face": "sun"} for n in range(3)]
    tiles += [{"x": 4, "y": 0, "layer": 2 - n, "face": "moon"} for n in range(3)]
    match = cardhall.Match("tray_match", {"deal": {"tiles": tiles}})
    staged = sit_far_from(server, link, page, match, ["Ann"])
    ann, spot = Client(server, staged.tokens[0]), middle_of(page.locator("[data-id='0']"))
    link.loses_replies = True
    for held in (1, 2):
        page.touchscreen.tap(**spot)
        expect(page.locator(".piece.held")).to_have_count(held)
    page.touchscreen.tap(**spot)
    link.reset()
    expect(part(page, "left")).to_have_text("3")
    while len(left := ann.get(f"/tables/{staged.table_id}")["view"]["tiles"]) > 3:
        page.wait_for_timeout(20)
    assert [tile["id"] for tile in left] == [3, 4, 5]


def test_a_discard_that_is_chosen_while_a_claim_is_on_its_way_stays_chosen(page, server, link):
    sit_far_from(server, link, page, positions.choice_of_chi(), ALONE)
    chosen = held_cards(page).filter(has=page.locator("[data-card=WH]"))
    link.loses_replies = True
    call(page, "chi").last.tap()
    chosen.tap()
    link.reset()
    expect(call(page, "play")).to_be_enabled()
    expect(chosen).to_have_attribute("aria-pressed", "true")
    call(page, "play").tap()
    expect(chosen).to_have_count(0)
