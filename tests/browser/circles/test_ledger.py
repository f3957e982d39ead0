import re

from browser.drivers.finger import Finger
from browser.drivers.learning import EXAMPLE, open_calculator
from browser.drivers.ledger import enter, expect_standings, score_field, spreadsheet, type_scores
from browser.drivers.page import button, carry_token, part, press, visit
from browser.drivers.people import IN_WECHAT
from playwright.sync_api import expect

from support.circles import Family


def entry(page, number):
    return page.locator(f"[data-entry='{number}']")


def lose_the_next_reply(page):
    page.route("**/rounds", lambda route: (route.fetch(), route.abort()), times=1)


def test_real_rounds_are_entered_once_corrected_and_voided(page, server, complaints):
    family = Family(server)
    visit(page, family.bo, f"/c/{family.id}/ledger")
    expect(page.get_by_text("No rounds yet")).to_be_visible()
    expect(part(page, "new-season")).to_have_count(0)

    part(page, "enter-round").tap()
    press(page, "Change players", "Add someone with no phone")
    page.get_by_label("Their name").fill("Gran")
    press(page, "Add to the circle")
    expect(score_field(page, "Gran")).to_be_visible()
    type_scores(page, Ann="3", Bo="4", Cy="5", Gran="1")
    press(page, "Enter in the ledger")
    expect(page.locator(".caution")).to_contain_text("add up to −11, not 0")
    type_scores(page, Gran="")
    page.reload()
    part(page, "enter-round").tap()
    expect(score_field(page, "Gran")).to_have_attribute("placeholder", "12")

    lose_the_next_reply(page)
    press(page, "Enter in the ledger")
    expect(page.locator(".caution")).to_contain_text("cannot be reached")
    complaints.excuse_lost_requests()
    type_scores(page, Ann="30")
    press(page, "Enter in the ledger")
    expect(page.get_by_text("did reach the ledger")).to_be_visible()
    assert family.points() == {"Gran": 12, "Ann": -3, "Bo": -4, "Cy": -5}
    enter(page)
    expect_standings(page, Gran=51, Ann=-33, Bo=-8, Cy=-10)

    part(entry(page, 2), "change-round").tap()
    page.get_by_role("group", name="Ann").get_by_role("button", name="Won").tap()
    type_scores(page, Gran="")
    press(page, "Save the correction")
    expect_standings(page, Gran=-9, Ann=27, Bo=-8, Cy=-10)
    expect(entry(page, 2)).to_contain_text(re.compile("−30.*Corrected by .Bo.*No. 3 counts"))
    part(entry(page, 1), "change-round").tap()
    press(page, "Void this round", "Void it")
    expect(entry(page, 1)).to_contain_text(re.compile("Voided by .Bo"))

    family.enter((family.ann, 100), (family.cy, -100))
    expect_standings(page, Gran=-21, Ann=130, Bo=-4, Cy=-105)
    expect(entry(page, 4)).to_be_visible()
    expect(part(entry(page, 4), "change-round")).to_have_count(0)
    expect(part(page, "ledger-records")).to_contain_text(re.compile(r"Biggest win.*Ann\+100"))
    assert sum(int(row["points"]) for row in spreadsheet(page) if row["player"] == "Ann") == 130

    part(page, "share-picture").tap()
    with page.expect_download() as download:
        press(page, "Save the picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_seasons_and_rule_sets_stay_apart_and_a_long_list_stays_open(page, server):
    family = Family(server)
    ann, bo = family.ann, family.bo
    for _ in range(50):
        family.enter((ann, 1), (bo, -1))
    page.add_init_script(IN_WECHAT)
    visit(page, ann, f"/c/{family.id}/ledger")
    # A round that arrives live shows that the link is up. Its opening reads the list afresh.
    expect(entry(page, 50)).to_be_visible()
    family.enter((ann, 1), (bo, -1))
    expect(entry(page, 51)).to_be_visible()
    part(page, "more").tap()
    expect(entry(page, 1)).to_be_visible()
    ann.post(f"{family.path}/rounds/1/void")
    expect(entry(page, 1)).to_contain_text("Voided")

    part(page, "new-season").tap()
    page.get_by_label("Its name, if you like").fill("Spring")
    press(page, "Start the season")
    expect(page.get_by_role("heading", name="Spring")).to_be_visible()
    family.enter((bo, 7), (ann, -7), config={"rules": "putian"})
    expect_standings(page, Bo=7, Ann=-7)
    press(page, "Earlier season")
    expect_standings(page, Ann=50, Bo=-50)
    press(page, "All time")
    expect_standings(page, Bo=7, Ann=-7)
    page.get_by_role("button", name="Standard").tap()
    expect_standings(page, Ann=50, Bo=-50)
    page.reload()
    expect_standings(page, Ann=50, Bo=-50)

    part(page, "share-picture").tap()
    expect(page.get_by_text("Press and hold the picture")).to_be_visible()
    expect(part(page, "picture")).to_have_attribute("src", re.compile("^data:image/png"))


def test_the_calculator_enters_a_win_and_a_stuck_player(page, server):
    family, finger = Family(server, ("Bo", "Cy", "Dee")), Finger(page, 80)
    family.ann.post(f"{family.path}/table-setup", game="four_color", config={"rules": "shihu"})
    carry_token(page, family.bo.token)
    open_calculator(page, server, EXAMPLE)
    part(page, "score").tap()
    part(page, "to-ledger").tap()
    for seat, name in enumerate(["Cy", "Bo", "Dee", "Cy"], 1):
        page.get_by_role("combobox", name=f"Player {seat}").select_option(label=name)
    press(page, "Enter in the ledger")
    expect(page.locator(".caution")).to_contain_text("every seat")
    page.get_by_role("combobox", name="Player 1").select_option(label="Ann")
    finger.once(button(page, "Enter in the ledger"), page.get_by_text("is in the ledger"), "rounds")
    assert family.points("rules=standard") == {"Ann": 96, "Bo": -34, "Dee": -19, "Cy": -43}

    page.reload()
    expect(part(page, "seat-2")).to_contain_text("Dee")
    part(page, "seat-2").tap()
    part(page, "stuck").tap()
    part(page, "score").tap()
    expect(part(page, "transfers").get_by_role("listitem")).to_have_text(
        [re.compile(rf"Dee.*{name}\s*10$") for name in ("Ann", "Bo", "Cy")]
    )
    enter(page)
    press(page, "Back")
    expect_standings(page, Ann=10, Bo=10, Cy=10, Dee=-30)
    expect(part(page, "ledger-standings").get_by_text("0 wins")).to_have_count(4)
