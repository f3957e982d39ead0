"""A game from `cardhall new-game`, from its installation to its replay, on the generic board."""

import json
import os
import subprocess

import pytest
from browser.checks.accessibility import assert_accessible_in_both_themes, serious_violations
from browser.checks.layout import assert_fits_every_size
from browser.drivers.chromium import PHONE, resize
from browser.drivers.page import carry_token, part, press
from playwright.sync_api import expect

from support.client import Client
from support.plugins import install_new_game
from support.server import COMMAND, Server
from support.waiting import eventually

NAME, TITLE = "high_card", "High card"
PLAYABLE = "[data-test=hand] [aria-disabled=false]"
LISTEN = """region => {
    window.heard = []
    const everything = { subtree: true, childList: true, characterData: true }
    new MutationObserver(() => heard.push(region.textContent)).observe(region, everything)
}"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install_new_game(tmp_path_factory.mktemp("plug-in"), NAME)


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed):
    with Server(
        tmp_path_factory.mktemp("server") / "data", env=installed, command=COMMAND
    ) as running:
        yield running


def assert_fits_and_is_accessible(page, *, is_game=True):
    assert_accessible_in_both_themes(page)
    assert_fits_every_size(page, is_game=is_game)
    resize(page, PHONE)


def held_cards(page):
    return part(page, "hand").get_by_role("button")


def hand(page):
    return [int(card) for card in held_cards(page).all_inner_texts()]


def await_turn(page, cards):
    expect(page.locator(PLAYABLE)).to_have_count(cards)


def test_a_new_game_passes_its_check_and_is_played_and_replayed_in_the_browser(
    page, new_phone, server, installed, complaints
):
    check = subprocess.run(
        [COMMAND, "check", NAME], env=os.environ | installed, capture_output=True, text=True
    )
    assert check.returncode == 0, check.stdout + check.stderr

    # From the front page, by way of its rules, to a table with two bots.
    ann = Client(server)
    carry_token(page, ann.token)
    page.goto(server.url)
    page.get_by_role("link", name=TITLE).tap()
    expect(page.get_by_role("article")).to_contain_text("In turn, each seat plays one card.")
    assert_fits_and_is_accessible(page, is_game=False)
    press(page, "Play with friends")
    form = page.get_by_role("dialog")
    expect(form.get_by_role("radio", name=TITLE)).to_be_checked()
    seats = form.get_by_role("radiogroup", name="Seats")
    assert seats.inner_text().split() == ["2", "3", "4"]
    expect(seats.get_by_role("radio", name="3")).to_be_checked()
    form.get_by_role("radio", name="60 s").tap()
    form.get_by_role("radio", name="Brisk").tap()
    form.get_by_role("switch", name="Show this table in the lobby").tap()
    press(page, "Open the table", "Fill with bots", "Start the game")
    await_turn(page, 5)
    table = f"/tables/{page.url.rpartition('/')[2]}"
    dealt = hand(page)
    assert dealt == ann.get(table)["view"]["hand"]
    expect(page).to_have_title(f"{TITLE} · Cardhall")

    # The clock runs, and when it is cut short it plays the default card.
    clock = page.locator("[data-seat='0']").get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())
    ann.post(f"{table}/clock", turn_seconds=2)
    # Asked of the server, since a page may not show it until the next turn's clock has run out too.
    eventually(lambda: len(ann.get(table)["view"]["hand"]) < 5)
    ann.post(f"{table}/clock", turn_seconds=600)
    expect(held_cards(page)).to_have_count(4)
    assert hand(page) == dealt[1:]

    await_turn(page, 4)
    page.reload()
    await_turn(page, 4)
    assert hand(page) == dealt[1:]
    press(page, "Menu", "Last moves")
    expect(part(page, "recent-moves")).to_contain_text(f"YouPlay · Card: {dealt[0]}")
    press(page, "Close", "Hint")
    hinted = ann.get(f"{table}/hint")["action_data"]["card"]
    expect(part(page, "hint")).to_contain_text(f"Play · Card: {hinted}")
    assert_fits_and_is_accessible(page)

    # A card that is tapped while the server is down is played when it returns.
    server.kill()
    expect(part(page, "offline")).to_be_visible()
    held_cards(page).last.tap()
    server.start()
    await_turn(page, 3)
    assert hand(page) == dealt[1:4]
    complaints.excuse_lost_requests()

    watcher = new_phone()
    carry_token(watcher, Client(server, name="Bo").token)
    watcher.goto(f"{server.url}/lobby")
    part(watcher, "table").filter(has_text=TITLE).tap()
    expect(part(watcher, "prompt")).to_have_text("You are watching Ann is playing")
    assert part(watcher, "hand").count() == 0
    part(watcher, "commentary").evaluate(LISTEN)

    # The rest by keyboard, which each new turn brings back to the hand.
    held_cards(page).first.press("ArrowRight")
    page.keyboard.press("Enter")
    for left in ([dealt[1], dealt[3]], [dealt[1]]):
        await_turn(page, len(left))
        assert hand(page) == left
        expect(held_cards(page).last).to_be_focused()
        page.keyboard.press("Enter")

    result = part(page, "result")
    expect(result).to_be_focused()
    won = ann.get(table)["view"]["result"]["tricks_won"]
    expect(result.get_by_role("cell")).to_have_text([str(tricks) for tricks in won])
    headline = part(watcher, "result").get_by_role("heading").inner_text()
    assert f"Trick: Ann {dealt[2]}." in watcher.evaluate("heard")
    assert_fits_and_is_accessible(page)
    part(page, "next-round").tap()
    expect(part(page, "round")).to_have_text("Round 2/8")

    press(page, "Menu", "Scores so far", "Rounds and replays")
    expect(part(page, "past-round")).to_contain_text(" : ".join(map(str, won)))
    part(page, "past-round").tap()
    expect(part(page, "verdict")).to_have_text("Deal verified")
    hands = ann.get(f"{table}/rounds/1/record")["config"]["hands"]
    for seat, cards in enumerate(hands):
        shown = part(page, f"open-{seat}").get_by_role("listitem")
        expect(shown).to_have_text([str(card) for card in cards])
    press(page, "Next move")
    expect(part(page, "move")).to_have_text(f"Ann: Play · Card: {dealt[0]}")
    assert_fits_and_is_accessible(page)
    page.keyboard.press("End")
    expect(part(page, "result").get_by_role("heading")).to_have_text(headline)


def test_a_view_that_follows_no_convention_is_shown_as_text_and_played_by_buttons(page, server):
    """The generated game's view is swapped on its way to the page, and its move caught there."""
    markup = "<img src=x> {name} | @:table.menu"
    trades = [
        {"action_type": "offer_trade", "action_data": {"to_seat": to, "good": good, "price": price}}
        for to in (1, 2)
        for good in ("tea", "silk")
        for price in range(100)
    ]
    view = {
        "town_crier": markup,
        "market": [{"good": "tea", "price": 7}, {"good": "silk", "price": None}],
        "legal_actions": [{"action_type": "pass", "action_data": {}}, *trades],
        "result": None,
    }
    ann, sent = Client(server), []
    table = ann.post("/tables/create", game=NAME, is_private=True)["id"]
    for seat in (1, 2):
        ann.post(f"/tables/{table}/add-bot", seat_index=seat, level="easy")
    snapshot = ann.post(f"/tables/{table}/start") | {"view": view}

    def serve(socket):
        def answer(text):
            if (message := json.loads(text))["type"] == "action":
                sent.append({key: message[key] for key in ("action_type", "action_data")})
                snapshot.update(revision=10**6, view=view | {"legal_actions": []})
            socket.send(json.dumps({"type": "snapshot", "snapshot": snapshot}))

        socket.on_message(answer)
        socket.send(json.dumps({"type": "snapshot", "snapshot": snapshot}))

    page.route_web_socket("**/api/ws*", serve)
    carry_token(page, ann.token)
    page.goto(f"{server.url}/t/{table}")
    expect(part(page, "cloth")).to_contain_text(f"Town crier{markup}")
    expect(part(page, "cloth").get_by_role("cell")).to_have_text(["tea", "7", "silk", "—"])

    moves = part(page, "moves")
    for choice in ("Offer trade", "Uncle Zhu", "tea"):
        moves.get_by_role("button", name=choice).press("Enter")
    expect(moves.get_by_role("button", name="0", exact=True)).to_be_focused()
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    moves.get_by_role("button", name="silk").tap()
    press(page, "87")
    expect(moves).to_be_hidden()
    assert sent == [trades[387]]
