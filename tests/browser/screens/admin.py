"""The admin's page, what its acts show to others, and leaving for good."""

from functools import cache

from browser.drivers.page import part, visit
from browser.drivers.people import AWKWARD_NAMES, admin_of, id_of, member
from browser.drivers.tables import create_table

from support.client import Client


@cache
def _account_on(server):
    return member(server, AWKWARD_NAMES[2])


def gather_crowd(server):
    """An account, a guest and a banned guest, with two tables, at the top of the admin's lists."""
    admin, account = admin_of(server), _account_on(server)
    banned, guest = (Client(server, name=name) for name in AWKWARD_NAMES[:2])
    account.quick_play(is_private=True, rounds=4)
    create_table(guest, account, name="Sunday evening with the cousins from Tainan", password="tea")
    admin.post(f"/admin/users/{id_of(banned)}/ban", banned=True)


def admin_tables(page, server):
    gather_crowd(server)
    visit(page, admin_of(server), "/admin")
    part(page, "admin-table").first.wait_for()
    page.get_by_role("radiogroup").nth(1).wait_for()
    page.get_by_role("definition").first.wait_for()


def admin_users(page, server):
    admin_tables(page, server)
    page.get_by_role("radio").last.click()
    part(page, "admin-user").first.wait_for()


def new_password(page, server):
    name = f"阿嬷 {len(admin_of(server).get('/admin/users?search=阿嬷'))}"
    member(server, name)
    admin_users(page, server)
    part(page, "admin-user").filter(has_text=name).get_by_role("button").first.click()
    page.get_by_role("dialog").locator("[type=submit]").click()
    part(page, "new-password").wait_for()


def sign_in_link(page, server):
    admin_users(page, server)
    part(page, "admin-user").filter(has_text=AWKWARD_NAMES[1]).first.get_by_role(
        "button"
    ).first.click()
    page.get_by_role("dialog").locator("[type=submit]").click()
    part(page, "qr").wait_for()


def backup_failed(page, server):
    """A real failure takes the server half a minute to meet; test_admin.py waits for one."""
    status = admin_of(server).get("/admin/status") | {
        "last_backup": {"made_at": 1_790_000_000, "bytes": 12_345_678},
        "backup_failure": {
            "failed_at": 1_790_090_000,
            "cause": "damaged",
            "message": "database disk image is malformed",
        },
    }
    page.route("**/admin/status", lambda route: route.fulfill(json=status))
    admin_tables(page, server)


def banned(page, server):
    outcast = Client(server, name=AWKWARD_NAMES[2])
    visit(page, outcast, "/lobby")
    part(page, "account").locator(".avatar").wait_for()
    page.wait_for_load_state("networkidle")
    admin_of(server).post(f"/admin/users/{id_of(outcast)}/ban", banned=True)
    part(page, "banned").wait_for()


def sign_ups_closed(page, server, sign_ups="closed", path="/"):
    admin_of(server).post("/admin/sign-ups", sign_ups=sign_ups)
    try:
        page.goto(server.url + path)
        part(page, "sign-ups-closed").wait_for()
    finally:
        admin_of(server).post("/admin/sign-ups", sign_ups="open")


def by_invitation(page, server):
    sign_ups_closed(page, server, "invited", "/lobby")


def delete_account(page, server):
    visit(page, Client(server), "/account")
    page.locator("button.task").last.click()
    page.get_by_role("checkbox").wait_for()


SCREENS = {
    screen.__name__: screen
    for screen in (
        *(admin_tables, admin_users, new_password, sign_in_link, backup_failed),
        *(banned, sign_ups_closed, by_invitation, delete_account),
    )
}
