"""A circle's own screens, each at its fullest."""

from browser.drivers.circles import large_family, open_circle
from browser.drivers.page import part
from browser.drivers.people import AWKWARD_NAMES, LONG_NAMES

NAMES = [*LONG_NAMES[:2], *AWKWARD_NAMES[1:], "Bo"]


def new_circle(page, server):
    page.goto(f"{server.url}/circles")
    page.get_by_role("textbox").first.wait_for()


def join_circle(page, server):
    page.goto(f"{server.url}/join#{large_family(server, NAMES[:1]).invite}")
    part(page, "join").wait_for()


def circle(page, server):
    family = large_family(server, NAMES)
    first, second, third, *_ = family.others
    family.ann.post(f"{family.path}/rename", name="林家茶馆 · 住在台南的三姨婆一家")
    family.enter((first, 31), (second, -9), (third, -10), (family.ann, -12))
    second.post(f"{family.path}/chat", text="周六谁来？我带茶叶和花生。")
    family.table(family.ann, first)
    second.post(f"{family.path}/play")
    open_circle(page, family)
    part(page, "table").first.wait_for()


def circle_members(page, server):
    open_circle(page, large_family(server, NAMES), under="/members")


def circle_setup(page, server):
    open_circle(page, large_family(server, NAMES[:1]), under="/members")
    part(page, "task-setup").click()
    part(page, "edit-rules").wait_for()


def circle_call(page, server):
    open_circle(page, large_family(server, NAMES[:1]))
    with page.expect_response("**/call"):
        part(page, "call").click()


SCREENS = {
    screen.__name__: screen
    for screen in (new_circle, join_circle, circle, circle_members, circle_setup, circle_call)
}
