"""Making a circle, getting it together, and looking after it."""

import re
from pathlib import Path

from browser.drivers.circles import (
    act_on,
    close_sheet,
    expect_circle,
    join_by_link,
    member_row,
    open_circle,
    shown_link,
)
from browser.drivers.page import button, first_held, part, press, visit
from browser.drivers.people import admin_of
from playwright.sync_api import expect

from support.circles import Family, Person


def live_in(page, zone):
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def test_a_family_makes_a_circle_sets_a_time_and_sits_down(new_phone, server):
    ann, bo = new_phone(), new_phone()
    live_in(ann, "Asia/Shanghai")
    ann.goto(server.url)
    part(ann, "circle-link").tap()
    ann.get_by_label("The circle’s name").fill("The <Lins>")
    ann.get_by_label("What shall we call you?").fill("Ann")
    press(ann, "Start the circle", "Invite family")
    link = shown_link(ann)
    assert re.fullmatch(rf"{server.url}/join#[\w-]+", link)
    close_sheet(ann)

    admin_of(server).post("/admin/sign-ups", sign_ups="invited")
    try:
        join_by_link(bo, f"{link}?from=groupmessage", "Bo")
    finally:
        admin_of(server).post("/admin/sign-ups", sign_ups="open")
    expect(part(ann, "who-is-here")).to_contain_text("2 of 2 here now")

    press(ann, "Set a weekly time")
    ann.get_by_role("radio", name="Sun").check()
    ann.get_by_label("At", exact=True).fill("09:00")
    press(ann, "Save")
    expect(part(ann, "evening")).to_contain_text(re.compile(r"Sunday 9:00\sAM"))
    press(bo, "I’m coming")
    expect(part(ann, "coming-yes")).to_contain_text("Bo")
    with bo.expect_download() as saved:
        press(bo, "Add to my calendar")
    assert "TZID=Asia/Shanghai" in Path(saved.value.path()).read_text()

    press(ann, "Change how the circle plays")
    for choice in ("Putian", "60 s", "Brisk"):
        ann.get_by_role("radio", name=choice).check()
    ann.get_by_label("Video call link").fill("ask Bo")
    press(ann, "Save")
    expect(ann.get_by_role("dialog")).to_contain_text("must begin with https://")
    ann.get_by_label("Video call link").fill("Join us at https://meet.example/lin today")
    press(ann, "Save")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    press(ann, "Change how the circle plays")
    expect(ann.get_by_role("radio", name="Putian")).to_be_checked()
    press(ann, "Save", "Call everyone")
    expect(ann.get_by_role("dialog")).to_contain_text("Your call is in the circle’s talk")
    assert ann.get_by_role("dialog").get_by_role("textbox").input_value().endswith(f"\n{link}")
    close_sheet(ann)

    press(ann, "Start a table")
    expect(part(ann, "waiting-room")).to_contain_text(re.compile("Putian.*No round limit.*60 s"))
    expect(part(bo, "who-is-here")).to_contain_text(re.compile(r"Playing\s*Ann"))
    press(bo, "Join the table", "I am ready")
    assert bo.url == ann.url
    press(ann, "Invite friends")
    assert shown_link(ann) == link
    press(bo, "Leave table")
    expect_circle(bo, "The <Lins>")

    # The same link goes straight in, and the time reads rightly on the other side of the world.
    live_in(bo, "America/Phoenix")
    bo.goto(link)
    expect(part(bo, "evening")).to_contain_text(
        re.compile(r"Saturday 6:00\sPM.*China Standard Time it is Sunday,? 9:00")
    )


def test_the_front_page_opens_on_a_members_own_circle(page, server, complaints):
    family, held = Family(server), []
    work = family.bo.post("/circles", name="Work")
    family.bo.post(f"{family.path}/here")
    table = family.table(family.ann, family.bo)

    # On a slow link, a browser that has yet to learn of the circle waits, and shows no other page.
    page.route("**/api/circles", lambda route: held.append(route), times=1)
    visit(page, family.bo, "/")
    page.get_by_role("heading", name="Welcome back").wait_for()
    first_held(page, held).continue_()
    expect_circle(page, "林家")
    press(page, "Continue your game", "Menu", "Back to the circle")
    part(page, "table").tap()
    press(page, "Menu", "Leave the table", "Leave now")

    page.get_by_role("link", name="Other games").tap()
    part(page, "quick-play").wait_for()
    page.reload()
    part(page, "quick-play").wait_for()
    part(page, "circle-link").tap()
    page.get_by_role("link", name="Your circles").tap()
    page.get_by_role("link", name="Work").tap()
    expect_circle(page, "Work")
    page.goto(server.url)
    expect_circle(page, "Work")

    family.bo.post(f"/circles/{work['id']}/delete")
    expect(part(page, "members-only")).to_contain_text("or else the circle has been deleted")
    page.goto(server.url)
    expect_circle(page, "林家")

    page.evaluate(
        "token => localStorage['cardhall.token'] = JSON.stringify(token)",
        Person(server, "Stranger").token,
    )
    page.goto(server.url)
    expect(part(page, "circle-link")).to_have_text("Start a family circle")
    page.goto(server.url + table.replace("/tables/", "/t/"))
    expect(page.get_by_role("status")).to_contain_text("Ask a member for the circle's link")
    complaints.excuse_refusals(403, 404)


def test_an_owner_looks_after_the_members(new_phone, server, complaints):
    family = Family(server, others=("Bo", "Cy", "Di", "Dee"))
    family.enter((family.bo, 7), (family.di, -3), (family.dee, -4))
    ann, other = open_circle(new_phone(), family, under="/members"), new_phone()

    press(ann, "Rename the circle")
    ann.get_by_label("The circle’s name").fill("Lins")
    ann.go_back()
    press(ann, "Rename the circle", "Save", "Add someone with no phone")
    ann.get_by_label("Their name").fill("Gran")
    press(ann, "Add to the circle")
    expect(member_row(ann, "Gran")).to_contain_text("Has no phone")

    act_on(ann, "Di", "Merge with another member")
    ann.get_by_role("radio", name="Dee").check()
    press(ann, "Merge them")
    act_on(ann, "Cy", "Remove from the circle")
    expect(ann.get_by_role("dialog")).to_contain_text("This changes the circle’s link")
    press(ann, "Remove them")
    assert family.invite not in shown_link(ann)
    close_sheet(ann)
    other.goto(f"{server.url}/join#{family.invite}")
    expect(part(other, "dead-link")).to_contain_text("Ask whoever sent it for a new one")

    act_on(ann, "Bo", "Make a co-owner", "Yes, a co-owner")
    act_on(ann, "Bo", "Move to a new phone", "Make the link")
    other.goto(shown_link(ann))
    close_sheet(ann)
    expect(part(other, "join")).to_contain_text(re.compile("gives .Bo. their place"))
    press(other, "Take my place back")
    expect_circle(other, "Lins")
    assert family.points() == {"Bo": 7, "Dee": -7}
    assert family.bo.get("/circles") == []

    part(other, "manage").tap()
    expect(member_row(other, "Ann").get_by_role("button")).to_have_count(0)
    expect(button(other, "Delete the circle")).to_have_count(0)
    act_on(ann, "Bo", "Hand the circle over", "Hand it over")
    press(ann, "Leave the circle", "Leave now")
    expect(part(ann, "circle-link")).to_have_text("Start a family circle")
    press(other, "Delete the circle")
    other.get_by_role("checkbox").check()
    press(other, "Delete for good")
    expect(other.locator(".notices")).to_have_text("The circle has been deleted.")
    assert family.dee.get("/circles") == []
    complaints.excuse_refusals(403, 404)
