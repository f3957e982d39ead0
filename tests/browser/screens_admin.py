"""The admin's page, what its acts show to others, and leaving for good."""

import subprocess
from functools import cache

from browser.driver import part
from browser.screens_lobby import AWKWARD_NAMES, open_table, visit

from support.client import Client
from support.server import COMMAND

PASSWORD = "green tea leaves"


def member(server, name):
    person = Client(server, name=name)
    person.post("/auth/register", username=name, password=PASSWORD)
    return person


def id_of(person):
    return person.get("/auth/me")["id"]


@cache
def admin_of(server):
    admin = member(server, "Keeper")
    subprocess.run([COMMAND, "admin", "add", "Keeper", "--data", server.data_dir], check=True)
    return admin


@cache
def gather_crowd(server):
    """An account, a guest and a banned guest, with two tables."""
    admin = admin_of(server)
    banned, guest = (Client(server, name=name) for name in AWKWARD_NAMES[:2])
    account = member(server, AWKWARD_NAMES[2])
    account.quick_play(is_private=True, rounds=4)
    open_table(guest, account, name="Sunday evening with the cousins from Tainan", password="tea")
    admin.post(f"/admin/users/{id_of(banned)}/ban", banned=True)


def admin_tables(page, server):
    gather_crowd(server)
    visit(page, admin_of(server), "/admin")
    part(page, "admin-table").first.wait_for()
    page.get_by_role("switch").wait_for()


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


def banned(page, server):
    outcast = Client(server, name=AWKWARD_NAMES[2])
    visit(page, outcast, "/lobby")
    page.wait_for_load_state("networkidle")
    admin_of(server).post(f"/admin/users/{id_of(outcast)}/ban", banned=True)
    part(page, "banned").wait_for()


def sign_ups_closed(page, server):
    admin_of(server).post("/admin/sign-ups", open=False)
    try:
        page.goto(server.url)
        part(page, "sign-ups-closed").wait_for()
    finally:
        admin_of(server).post("/admin/sign-ups", open=True)


def delete_account(page, server):
    visit(page, Client(server), "/account")
    page.locator("button.task").last.click()
    page.get_by_role("checkbox").wait_for()


SCREENS = {
    screen.__name__: screen
    for screen in (admin_tables, admin_users, new_password, banned, sign_ups_closed, delete_account)
}
