"""An evening as it really goes: people come late, take turns, and stop until next week."""

from browser.drivers.four_color import held_cards
from browser.drivers.page import button, part, press, store, visit
from browser.drivers.people import FAMILY, LAPTOP, on_another_device
from browser.drivers.positions import big_win
from browser.drivers.tables import command, create_table, seat, sit_at
from playwright.sync_api import expect

from support.client import Client


def person(page, name):
    return part(page, "people").get_by_role("button", name=name)


def test_a_latecomer_replaces_a_bot_gets_more_time_and_the_table_and_puts_it_away(
    new_phone, server
):
    ann, eve = new_phone(), new_phone()
    staged = sit_at(ann, server, big_win(), ["Ann", None, None, None], rounds=2, turn_seconds=60)
    visit(eve, Client(server, name="Eve"), f"/t/{staged.table_id}")
    expect(part(ann, "settlement").locator("[data-test=watcher-count]")).to_have_text("1")
    join = button(part(eve, "settlement"), "Join the game")
    join.tap()
    expect(part(ann, "seat-news")).to_have_text("Eve joins at the next deal.")
    button(part(eve, "settlement"), "Stop waiting").tap()
    expect(part(ann, "seat-news")).to_have_count(0)
    join.tap()
    expect(part(eve, "settlement")).to_contain_text("You play from the next deal.")
    command(server, staged, 0, "ready")
    expect(part(eve, "seat-news")).to_contain_text("You are in, in place of Auntie Lan")
    expect(held_cards(eve).first).to_be_visible()
    expect(part(seat(ann, 1), "score")).to_have_text("0")
    expect(part(ann, "watcher-count")).to_have_count(0)

    press(ann, "Close", "Menu", "Clock and rounds")
    ann.get_by_role("radio", name="No limit").tap()
    expect(part(eve, "round")).to_have_text("Round 2")
    press(ann, "Close", "Menu", "People")
    person(ann, "Eve").tap()
    ann.get_by_role("radio", name="+30").tap()
    expect(part(eve, "seat-news")).to_have_text("You now have 90 seconds for each move.")
    press(ann, "Make them the owner")
    expect(part(eve, "seat-news")).to_have_text("You are the owner of this table now.")
    expect(person(ann, "Eve")).to_have_count(0)

    press(eve, "Close", "Menu", "Put away until next time", "Put it away")
    expect(part(ann, "paused")).to_contain_text("The cards and points are kept")
    part(eve, "unfinished").get_by_role("link", name="Paused").tap()
    press(eve, "Resume play")
    expect(part(ann, "paused")).to_have_count(0)
    ann.goto(f"{server.url}/t/{staged.table_id}/rounds")
    rows = part(ann, "standings").get_by_role("listitem")
    expect(rows).to_have_count(5)
    expect(rows.filter(has_text="Auntie Lan")).to_contain_text("Played until round 1")


def test_a_fifth_person_rotates_in_and_the_owner_rests_and_removes_a_watcher(
    new_phone, server, complaints
):
    ann, fifth = new_phone(), new_phone()
    staged = sit_at(ann, server, big_win(), FAMILY)
    path, eve = f"/tables/{staged.table_id}", Client(server, name="Eve")
    visit(fifth, eve, f"/t/{staged.table_id}")
    button(part(fifth, "settlement"), "Join the game").tap()
    press(fifth, "I am new here")
    expect(part(fifth, "settlement")).to_contain_text("Waiting for a seat to come free")
    press(ann, "Take turns")
    expect(part(fifth, "settlement")).to_contain_text("You play from the next deal")
    for index in range(4):
        command(server, staged, index, "ready")
    expect(part(ann, "seat-news")).to_contain_text("You had sat the longest, so Eve takes a turn")
    expect(part(ann, "spectator-note")).to_contain_text("each rests in turn")
    assert eve.get(path)["seat"] == 0
    press(ann, "Close")  # Now, since the news goes by itself.

    stranger = new_phone()
    visit(stranger, Client(server, name="Flo"), f"/t/{staged.table_id}")
    press(ann, "Menu", "People 2 watching")
    expect(part(ann, "waiting")).to_contain_text("You · Owner · Plays from the next deal")
    person(ann, "Flo").tap()
    press(ann, "Remove from the table")
    expect(part(stranger, "removed")).to_be_visible()
    expect(part(ann, "watching")).to_have_count(0)
    complaints.excuse_refusals(403)  # The removed page may have been asking for the talk.


def test_a_browsers_old_rules_follow_their_owner_are_shared_and_change_a_waiting_table(
    new_phone, server
):
    laptop, bo = new_phone(), new_phone()
    ann, guest = Client(server, name="Ann"), Client(server, name="Bo")
    old = {"name": "Gran's", "config": {"rules": "shihu", "chi_pair": False}}
    old_phone = new_phone()
    store(old_phone, "fourColor.savedRules", [old])
    visit(old_phone, ann, "/lobby")
    part(old_phone, "new-table").tap()
    part(old_phone, "saved-rules").get_by_role("button", name="Share").tap()
    expect(part(old_phone, "link")).not_to_have_value("")
    link = part(old_phone, "link").input_value()

    table = create_table(ann, guest, rounds=4)
    guest.post(f"/tables/{table}/ready")
    visit(bo, guest, f"/t/{table}")
    part(bo, "waiting-room").wait_for()
    visit(laptop, on_another_device(ann, LAPTOP), f"/t/{table}")
    press(laptop, "Rules and rounds", "Gran's")
    for choice in ("2", "No limit"):
        laptop.get_by_role("radio", name=choice, exact=True).tap()
    press(laptop, "Change the table")
    for change in (
        "Gran's (before: Standard rules)",
        "No round limit",
        "Seats: 2",
        "6 cards",
    ):
        expect(part(bo, "table-changes")).to_contain_text(change)
    expect(button(laptop, "Start the game")).to_be_disabled()
    press(bo, "Fine, I am ready")
    expect(button(laptop, "Start the game")).to_be_enabled()

    bo.goto(link)
    expect(part(bo, "shared-rules")).to_contain_text("Saved by Ann")
    expect(part(bo, "rules-in-force")).to_contain_text("Changed A pair stays in the hand")
    press(bo, "Save to my rules")
    expect(button(bo, "In your saved rules")).to_be_disabled()
    assert [each["config"] for each in guest.get("/rules?game=four_color")] == [old["config"]]
    press(bo, "Play with these")
    expect(part(bo, "waiting-room")).to_contain_text("Gran's")
