"""History, replay, and the proof of the deal."""

import json

from browser.drivers import positions
from browser.drivers.four_color import call, cards_in
from browser.drivers.page import carry_token, part, press, visit
from browser.drivers.people import ALONE
from browser.drivers.tables import sit_at
from playwright.sync_api import expect

import cardhall
from support.client import Client
from support.device_games import finished_game
from support.staging import stage_table


def test_a_round_is_found_in_history_replayed_checked_and_downloaded(page, server, tmp_path):
    staged = sit_at(page, server, positions.choice_of_claims(), ALONE)
    part(page, "deal").tap()
    shown_hash = part(page, "hash").locator("code").text_content()
    assert part(page, "salt").count() == 0
    press(page, "Close")
    call(page, "hu").tap()
    part(page, "settlement").wait_for()

    page.goto(f"{server.url}/history")
    part(page, "past-table").tap()
    part(page, "past-round").tap()
    expect(part(page, "verdict")).to_have_text("Deal verified")
    with page.expect_download() as download:
        press(page, "Download the record")
    download.value.save_as(tmp_path / "record.json")
    record = json.loads((tmp_path / "record.json").read_text())
    assert cardhall.replay(record).result["winner"] == 0
    assert record["proof"]["hash"] == shown_hash

    expect(part(page, "move")).to_contain_text("The cards are dealt")
    for seat, hand in enumerate(record["config"]["deal"]["hands"]):
        assert sorted(cards_in(part(page, f"open-{seat}"))) == sorted(hand)
    press(page, "Next move")
    expect(part(page, "move")).to_have_text("Auntie Lan discards white cannon.")
    page.keyboard.press("ArrowLeft")
    expect(part(page, "move")).to_contain_text("The cards are dealt")
    slider = page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    expect(part(page, "move")).to_contain_text("阿嬷 wins.")
    expect(part(page, "settlement")).to_be_visible()

    def tamper(route):
        replay = route.fetch().json()
        replay["record"]["config"]["deal"]["deck"].reverse()
        route.fulfill(json=replay)

    page.route(f"**/tables/{staged.table_id}/rounds/1/replay", tamper)
    page.reload()
    expect(part(page, "verdict")).to_have_text("Record altered")


def test_earlier_rounds_are_read_a_page_at_a_time(page, server):
    staged = stage_table(server.data_dir, positions.big_win(), ALONE)
    [played] = Client(server, staged.tokens[0]).get(f"/tables/{staged.table_id}/rounds")

    def serve_sixty_rounds(route):
        before = int(route.request.url.partition("before=")[2] or 61)
        numbers = range(before - 1, 0, -1)[:50]
        route.fulfill(json=[played | {"round_number": n} for n in numbers])

    page.route("**/api/tables/*/rounds*", serve_sixty_rounds)
    carry_token(page, staged.tokens[0])
    page.goto(f"{server.url}/t/{staged.table_id}/rounds")
    part(page, "more").tap()
    expect(part(page, "past-round")).to_have_count(60)
    expect(part(page, "more")).to_be_hidden()


def test_an_evenings_levels_are_one_entry_and_a_replay_says_whose_time_it_is(page, server):
    ann, level = Client(server), finished_game("tray_match", elapsed_seconds=67)
    ann.post(f"/tables/{ann.quick_play()['id']}/end")
    for number in range(30):
        ann.post("/records", **level | {"id": f"{number:016}"})
    visit(page, ann, "/history")
    expect(part(page, "past-table")).to_have_count(2)
    expect(part(page, "past-table").first).to_contain_text("30 rounds")
    expect(part(page, "past-round")).to_contain_text(["All cleared!1:07"] * 3)
    press(page, "Show all")
    part(page, "past-round").nth(29).tap()
    press(page, "On a device")
    expect(page.get_by_role("dialog")).to_contain_text("the time is the device's word")
    page.go_back()
    press(page, "To the result", "My past tables")
    expect(part(page, "past-table")).to_have_count(2)
