"""A family's circle, as its members use it."""

from browser.drivers.page import button, part, press, visit
from playwright.sync_api import expect

from support.circles import Family

SATURDAYS = {"weekday": 5, "time": "19:30", "zone": "Asia/Shanghai"}


def open_circle(page, family, person=None, under=""):
    """As `person`, or else as the owner. `under` is the path of one of its pages."""
    visit(page, person or family.ann, f"/c/{family.id}{under}")
    page.locator("main:not(.message)").wait_for()
    return page


def expect_circle(page, name):
    expect(part(page, "circle").get_by_role("heading", level=1)).to_have_text(name)


def join_by_link(page, link, name):
    page.goto(link)
    page.get_by_label("What shall we call you?").fill(name)
    press(page, "Join the circle")
    part(page, "circle").wait_for()
    return page


def shown_link(page):
    field = page.get_by_role("dialog").locator("[data-test=link]")
    expect(field).not_to_have_value("")
    return field.input_value()


def close_sheet(page):
    button(page.get_by_role("dialog"), "Close").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)


def member_row(page, name):
    return part(page, "member").filter(has=page.get_by_text(name, exact=True))


def act_on(page, name, *buttons):
    """On the page of members, taps one of them and then these buttons."""
    expect(page.get_by_role("dialog")).to_have_count(0)
    member_row(page, name).get_by_role("button").tap()
    press(page, *buttons)


def large_family(server, names):
    """With everyone here, a weekly time, answers, and a relative who has no phone."""
    family = Family(server, others=())
    family.others = [family.join(name) for name in names]
    family.ann.post(f"{family.path}/add-relative", username="太婆")
    family.ann.post(f"{family.path}/role", user_id=family.others[0].id, role="co_owner")
    family.ann.post(f"{family.path}/weekly", weekly=SATURDAYS)
    for index, person in enumerate([family.ann, *family.others]):
        person.post(f"{family.path}/answer", is_coming=index != 2)
    for person in family.others[:2]:
        person.post(f"{family.path}/here")
    return family
