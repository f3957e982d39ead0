import json
import re

import httpx
from browser.drivers import positions
from browser.drivers.four_color import call, cards_in, held_cards, quick_play, stacks, take_turn
from browser.drivers.page import part
from browser.drivers.people import ALONE, LONG_NAMES
from browser.drivers.tables import await_step_after, sit_at, step
from playwright.sync_api import expect

import cardhall


def figures(locator):
    return [int(re.sub(r"[^\d-]", "", t.replace("−", "-"))) for t in locator.all_text_contents()]


def replayed_round(page, server, number):
    token = json.loads(page.evaluate("localStorage.getItem('cardhall.token')"))
    table_id = page.url.rsplit("/", 1)[1]
    reply = httpx.get(
        f"{server.url}/api/tables/{table_id}/rounds/{number}/record",
        headers={"Authorization": f"Bearer {token}"},
    )
    return cardhall.replay(reply.raise_for_status().json())


def check_settlement(page, match, totals):
    result, settlement = match.result, match.view(0)["settlement"]
    for seat, hand in enumerate(settlement["hands"]):
        row = [hand["win_change"], hand["side_change"], result["deltas"][seat], totals[seat]]
        assert figures(part(page, f"ledger-{seat}").locator("td")) == row
        shown = part(page, f"hand-{seat}")
        assert cards_in(shown) == [c for g in hand["groups"] for c in g["cards"]] + hand["loose"]
        assert sum(figures(part(shown, "points"))) == hand["points"]
    if result["winner"] is not None:
        [base], [points], [multiplier], [payment] = (
            figures(part(page, name)) for name in ("base", "group-points", "multiplier", "payment")
        )
        assert (base + points) * multiplier == payment == result["deltas"][result["winner"]] / 3
        assert multiplier == 1 + result["big"]


def test_two_whole_rounds_are_played_by_tapping_and_settled_as_their_records_say(page, server):
    page.emulate_media(reduced_motion="no-preference")
    quick_play(page, server.url)
    totals = [0, 0, 0, 0]
    for number in (1, 2):
        while take_turn(page):
            pass
        match = replayed_round(page, server, number)
        totals = [sum(pair) for pair in zip(totals, match.result["deltas"], strict=True)]
        check_settlement(page, match, totals)
        part(page, "next-round").tap()
        expect(page.locator("main")).to_have_attribute("data-round", str(number + 1))


def test_the_last_round_leads_to_the_final_standings(page, server):
    sit_at(page, server, positions.choice_of_claims(), ALONE, rounds=1)
    call(page, "hu").tap()
    part(page, "show-standings").wait_for()
    match = replayed_round(page, server, 1)
    check_settlement(page, match, match.result["deltas"])
    part(page, "show-standings").tap()
    expect(part(page, "standings").get_by_role("listitem").first).to_contain_text("阿嬷")
    assert figures(part(page, "standings").locator("b")) == sorted(match.result["deltas"])[::-1]


def test_a_discard_moves_no_other_stack_and_a_reload_keeps_the_seat(page, server):
    sit_at(page, server, positions.opening(), LONG_NAMES)
    before = stacks(page)
    page.get_by_role("button", name="red advisor").tap()
    call(page, "play").tap()
    expect(held_cards(page)).to_have_count(20)
    expect(part(page, "commentary")).to_contain_text("discards red advisor")
    expected = [[card for card in stack if card != "RA"] for stack in before]
    assert stacks(page) == expected

    page.reload()
    expect(page.locator(".seat.bottom")).to_contain_text(LONG_NAMES[0])
    assert stacks(page) == expected


def test_each_way_to_chi_is_shown_as_cards_and_lays_down_those_cards(page, server):
    sit_at(page, server, positions.choice_of_chi(), ALONE)
    expect(call(page, "chi")).to_have_count(4)
    chosen = call(page, "chi").nth(2)
    group = cards_in(chosen)
    chosen.tap()
    expect(call(page, "play")).to_be_visible()
    assert sorted(cards_in(page.locator(".seat.bottom"))) == sorted(group)


def test_a_useless_flip_is_passed_on_without_a_tap(page, server):
    sit_at(page, server, positions.useless_flip(), LONG_NAMES)
    call(page, "draw").tap()
    expect(page.get_by_text(f"Waiting for {LONG_NAMES[1]}")).to_be_visible()
    assert cards_in(part(page, "offer")) == ["WP"]


def test_the_keyboard_alone_takes_a_card_and_discards(page, server):
    sit_at(page, server, positions.choice_of_chi(), LONG_NAMES)
    for _ in range(10):
        if page.locator("[data-action=chi]:focus").count() == 0:
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(held_cards(page).last).to_be_focused()

    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowUp")
    chosen = stacks(page)[-2][-2]
    assert cards_in(page.locator(":focus")) == [chosen]
    before = step(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    await_step_after(page, before)
    assert cards_in(part(page, "offer")) == [chosen]


def test_a_spectator_sees_names_as_typed_and_no_hand(page, server):
    sit_at(page, server, positions.opening(), LONG_NAMES, seat=None)
    expect(page.get_by_text("You are watching")).to_be_visible()
    expect(page.locator(".seat.left")).to_contain_text("<b>Maximilian</b>")
    view = positions.opening().view(None)
    public = [view["revealed_card"]] + [c for m in view["melds"] for g in m for c in g["cards"]]
    assert sorted(cards_in(page)) == sorted(public)


def test_a_table_can_be_left_continued_and_ended(page, server):
    sit_at(page, server, positions.opening(), ALONE)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Back to the front page").tap()
    part(page, "unfinished").get_by_role("link", name="Continue").tap()
    expect(held_cards(page)).to_have_count(21)

    for name in ("Menu", "End this table", "End it"):
        page.get_by_role("button", name=name).tap()
    expect(part(page, "standings")).to_be_visible()
    expect(call(page, "play")).to_have_count(0)


def test_settings_take_effect_and_outlive_a_reload(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Settings").tap()
    page.get_by_role("radio", name="Dark").tap()
    page.get_by_role("radio", name="日本語").tap()
    expect(part(page, "quick-play")).to_have_text("すぐに遊ぶ")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
