"""The guide's shedding game at phone size: its options, its words, and selecting its cards."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from browser.checks.accessibility import assert_accessible_in_both_themes, serious_violations
from browser.checks.layout import LAYOUT_FAULTS
from browser.drivers.chromium import SMALL_PHONE, resize
from browser.drivers.looks import Look, in_each
from browser.drivers.page import button, carry_token, part, press
from playwright.sync_api import expect

from support.client import Client
from support.plugins import UPSTREAM, install
from support.server import COMMAND, Server

LOOKS = [
    Look("zh-Hans", "large", (640, 360)),
    Look("vi", "large", SMALL_PHONE),
    Look("en", "usual", SMALL_PHONE),
]
HAND = ["1♥", "2♥", "4♠", "5♠", "7♠", "7♠", "7♥", "8♥", "9♠", "9♥", "9♥", "★"]
STAGE = """
import json, pathlib, sys
import cardhall
from support.staging import stage_table

hands = [json.loads(sys.argv[2]), ["1♠", "2♠", "3♥", "3♥"], ["1♥", "3♠", "4♥"]]
match = cardhall.Match("upstream", {"hands": hands})
staged = stage_table(pathlib.Path(sys.argv[1]), match, ["Ann", None, None], level="hard")
print(staged.table_id, staged.tokens[0])
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(UPSTREAM, tmp_path_factory.mktemp("plug-in"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, installed):
    data_dir = tmp_path_factory.mktemp("server") / "data"
    with Server(data_dir, env=installed, command=COMMAND) as running:
        yield running


def assert_fits(page, *, is_game=True):
    for look in in_each(page, LOOKS):
        faults = page.evaluate(LAYOUT_FAULTS, is_game)
        assert faults == [], (str(look), faults)


def cards(page, state=""):
    return page.locator(f"[data-test=hand] button{state}")


def offered(page):
    return part(page, "moves").get_by_role("button")


def test_options_are_chosen_refused_shown_and_changed_in_the_games_own_words(
    page, new_phone, server
):
    ann, bo = Client(server), Client(server, name="Bo")
    resize(page, SMALL_PHONE)
    carry_token(page, ann.token)
    page.goto(f"{server.url}/lobby?create=upstream")
    size = page.get_by_role("spinbutton", name="Cards each")
    size.fill("99")
    size.blur()
    expect(size).to_have_value("14")
    expect(page.get_by_role("alert")).to_contain_text(["from 5 to 14", "The pack is too small"])
    assert serious_violations(page) == []
    page.get_by_role("radiogroup", name="Seats").get_by_role("radio", name="2").tap()
    expect(part(page, "options-refused")).to_be_hidden()
    page.get_by_role("switch", name="Wild stars").tap()
    press(page, "Open the table")
    summary = ["Cards each 14", "Wild stars Off", "Scoring By the card"]
    expect(part(page, "table-options").get_by_role("listitem")).to_have_text(summary)
    assert_fits(page, is_game=False)

    table = page.url.rpartition("/")[2]
    bo.post(f"/tables/{table}/join")
    guest = new_phone("zh-CN")
    carry_token(guest, bo.token)
    guest.goto(page.url)
    expect(part(guest, "waiting-room")).to_contain_text("争上游")
    expect(part(guest, "table-options")).to_contain_text("每人张数 14")

    part(page, "edit").tap()
    expect(size).to_have_value("14")
    press(page, "Cards each: fewer", "Cards each: fewer")
    page.get_by_role("radio", name="By the round").tap()
    part(page, "edit-table").get_by_role("button").last.tap()
    changes = ["每人张数：12（原来：14）", "计分：按局（原来：按张）"]
    expect(part(guest, "table-changes").get_by_role("listitem")).to_have_text(changes)

    bo.post(f"/tables/{table}/ready")
    ann.post(f"/tables/{table}/start")
    expect(cards(page)).to_have_count(12)
    press(page, "Menu", "How to play")
    expect(part(page, "options-in-force").locator(".value")).to_have_text(
        ["12", "Off", "By the round"]
    )


def test_a_round_is_played_to_its_end_by_selecting_cards(page, server, installed):
    paths = os.pathsep.join([installed["PYTHONPATH"], str(Path(__file__).parents[3])])
    table, token = subprocess.check_output(
        [sys.executable, "-c", STAGE, server.data_dir, json.dumps(HAND)],
        env=os.environ | {"PYTHONPATH": paths},
        text=True,
    ).split()
    ann = Client(server, token)
    resize(page, SMALL_PHONE)
    carry_token(page, token)
    page.goto(f"{server.url}/t/{table}")
    selected, free = cards(page, "[aria-pressed=true]"), cards(page, "[aria-disabled=false]")
    expect(free).to_have_text(HAND)

    # Three cards that make two different runs, selected from the highest.
    cards(page).nth(11).tap()
    cards(page).nth(3).tap()
    expect(offered(page)).to_have_text(["Set"])
    expect(free).to_have_text(["4♠", "5♠", "7♠", "7♠", "★"])
    cards(page).nth(0).tap(force=True)
    cards(page).nth(2).dblclick()
    expect(selected).to_have_text(["4♠", "5♠", "★"])
    expect(offered(page)).to_have_text(["Run Up to: 5", "Run Up to: 6"])
    expect(part(page, "selection")).to_have_text(
        "Selected: ★, 5♠, 4♠. You can choose: Run Up to: 5; Run Up to: 6."
    )
    ann.post(f"/tables/{table}/say", phrase="hello")  # A new snapshot must not undo it.
    assert_accessible_in_both_themes(page)
    assert_fits(page)
    offered(page).last.tap()
    expect(cards(page)).to_have_count(9)
    expect(free).to_have_count(9)  # Neither bot can beat it.

    # By keyboard: 7♠ 7♥ and the other 7♠, after a false start.
    cards(page).first.press("Space")
    expect(free).to_have_text(["1♥"])
    page.keyboard.press("Escape")
    expect(selected).to_have_count(0)
    for key in [*["ArrowRight"] * 3, "Enter", "ArrowRight", "Enter", *["ArrowLeft"] * 2, "Space"]:
        page.keyboard.press(key)
    expect(free).to_have_text(["7♠", "7♠", "7♥"])
    page.keyboard.press("Tab")
    expect(button(page, "Set")).to_be_focused()
    page.keyboard.press("Enter")
    expect(free).to_have_count(6)
    expect(cards(page, ":focus")).to_have_count(1)

    # The rest as the hints say, with the cards tapped last to first.
    while not (view := await_turn_or_end(page, ann, table))["result"]:
        hint = ann.get(f"/tables/{table}/hint")
        wanted = hint["action_data"].get("cards", [])
        for count, card in enumerate(reversed(wanted), 1):
            cards(page, "[aria-pressed=false]").filter(has_text=card).last.tap()
            expect(free).to_have_text(open_cards(view, wanted[-count:]))
        step = page.locator("main").get_attribute("data-step")
        offered(page).last.tap()
        expect(page.locator("main")).not_to_have_attribute("data-step", step)

    expect(part(page, "result")).to_contain_text("Cards left")
    assert_fits(page)
    events = ann.get(f"/tables/{table}/rounds/1/record")["events"]
    assert [event["action_data"] for event in events if event["seat"] == 0][:2] == [
        {"cards": ["4♠", "5♠", "★"], "high": 6},
        {"cards": ["7♠", "7♠", "7♥"]},
    ]

    # The replay is in the game's words too.
    page.goto(f"{server.url}/t/{table}/rounds/1")
    press(page, "Next move")
    for _ in in_each(page, [Look("zh-Hans", "usual", SMALL_PHONE)]):
        expect(part(page, "move")).to_contain_text("顺子 · 牌: 4♠, 5♠, ★, 最大点数: 6")
        expect(part(page, "last-play").get_by_role("listitem")).to_have_text(["4♠", "5♠", "★"])


def await_turn_or_end(page, ann, table):
    page.locator("[data-phase=acting], [data-phase=over]").wait_for()
    return ann.get(f"/tables/{table}")["view"]


def open_cards(view, chosen):
    """The cards of the hand that are `chosen`, or that some legal action has beside those."""
    plays = [Counter(each["action_data"].get("cards")) for each in view["legal_actions"]]
    left = Counter(chosen)
    shown = []
    for card in view["hand"]:
        if any(Counter([*chosen, card]) <= play for play in plays) or left[card] > 0:
            shown.append(card)
        left[card] -= 1
    return shown
