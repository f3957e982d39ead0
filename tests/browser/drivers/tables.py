"""Ways to a table of any game."""

from browser.drivers.page import carry_token, part
from playwright.sync_api import expect

from support.client import Client
from support.staging import stage_table


def create_table(owner, *guests, **settings):
    table = owner.post("/tables/create", game="four_color", **settings)["id"]
    for guest in guests:
        guest.post(f"/tables/{table}/join", password=settings.get("password"))
    return table


def start_alone(player, game, **config):
    table = player.post("/tables/create", game=game, seats=1, config=config)["id"]
    return player.post(f"/tables/{table}/start")["id"]


def sit_at(page, server, match, names, *, seat=0, **settings):
    """Opens a table staged at `match`, as the person at `seat`; with None, as a stranger."""
    staged = stage_table(server.data_dir, match, names, **settings)
    open_table(page, server, staged, seat)
    return staged


def open_table(page, server, staged, seat):
    if seat is not None:
        carry_token(page, staged.tokens[seat])
    page.goto(f"{server.url}/t/{staged.table_id}")
    if seat is None:
        part(page, "name-gate").get_by_role("textbox").press("Enter")
    page.locator("[data-phase]").wait_for(state="attached")
    if part(page, "chat").count():  # Its first requests would race with whatever the test does.
        page.locator("[data-test=remark][data-loaded=true]").wait_for(state="attached")
    return page


def command(server, staged, seat, name, **body):
    """For a person whose own screen does not matter to the test."""
    return Client(server, staged.tokens[seat]).post(f"/tables/{staged.table_id}/{name}", **body)


def step(page):
    return page.locator("main").get_attribute("data-step")


def await_step_after(page, before):
    expect(page.locator("main")).not_to_have_attribute("data-step", before)


def seat(page, index):
    return page.locator(f"[data-seat='{index}']")
