import re

from browser.drivers import positions
from browser.drivers.four_color import call, stacks
from browser.drivers.page import part, press, visit
from browser.drivers.people import FAMILY
from browser.drivers.tables import command, sit_at
from playwright.sync_api import expect

from support.client import Client

OUR_RULES = "<b>Grandma</b>'s"


def test_saved_rules_are_chosen_again_read_at_the_table_and_deleted(page, server):
    visit(page, Client(server), "/lobby")
    part(page, "new-table").tap()
    page.get_by_role("radio", name="Shihu").tap()
    page.get_by_role("radio", name="2", exact=True).tap()
    part(page, "edit-rules").tap()
    page.get_by_role("switch", name="Chi a pair").tap()
    expect(page.get_by_role("switch", name="Declare kan")).to_have_count(0)
    page.get_by_label("A name for these rules").fill(OUR_RULES)
    press(page, "Save")
    part(page, "saved-rules").wait_for()
    page.get_by_role("radio", name="Standard").tap()
    page.get_by_role("switch", name="Allow hints").tap()
    press(page, OUR_RULES, "Open the table")

    room = part(page, "waiting-room")
    expect(room).to_contain_text(re.compile(f"{OUR_RULES}.*Hints are off"))
    expect(room.get_by_role("button", name="Add a bot")).to_have_count(1)
    press(page, "How to play")
    expect(part(page, "rules-in-force")).to_contain_text("Changed A pair stays in the hand")
    expect(part(page, "unchecked")).to_be_visible()

    page.goto(server.url)
    press(page, OUR_RULES)
    part(page, "saved-rules").get_by_role("button", name="Delete").tap()
    press(page, "Delete it")
    expect(part(page, "quick-rules")).to_have_text("Shihu rules, changed")


def test_under_putian_declared_kan_and_generals_stay_in_the_hand(page, server):
    staged = sit_at(page, server, positions.declaring(), ["Ann", "Bo", None, None])
    press(page, "Declare 2")
    expect(page.locator(".prompt")).to_have_text("Waiting for everyone to declare…")
    expect(part(page, "declared")).to_have_count(0)

    command(server, staged, 1, "autoplay", on=True)
    expect(page.locator(".seat.bottom [data-test=declared]")).to_have_text("Kan2")
    for card, why in [
        ("green elephant", "must stay whole"),
        ("red general", "cannot be discarded"),
    ]:
        page.get_by_role("button", name=card).first.tap(force=True)
        expect(page.locator(".prompt")).to_contain_text(why)
    expect(call(page, "play")).to_be_disabled()


def test_shihu_at_three_seats_counts_to_ten_and_pays_its_bonus(page, server):
    sit_at(page, server, positions.shihu_win_in_hand(), FAMILY[:3])
    expect(part(page, "points-held")).to_have_text("17/10 pts")
    assert ["RR"] * 4 in stacks(page)

    call(page, "hu").tap()
    expect(part(page, "bonus")).to_have_text("3")
    expect(part(page, "payment")).to_have_text("11")
    expect(part(page, "ledger-0").get_by_role("cell")).to_have_text(["+22", "+22"])
