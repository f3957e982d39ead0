"""WeChat's browser saves no files, and has its own way to share."""

from browser.drivers.page import press, visit
from browser.drivers.people import IN_WECHAT
from browser.drivers.tables import create_table
from browser.screens.table import replay_result
from playwright.sync_api import expect

from support.client import Client


def test_an_invitation_a_deck_and_an_export_say_what_to_do(page, server):
    page.add_init_script(IN_WECHAT)
    ann = Client(server)
    visit(page, ann, f"/t/{create_table(ann)}")
    press(page, "Invite friends")
    expect(page.get_by_text("press and hold the QR code")).to_be_visible()

    config = {"faces": [["tea", "茶"], ["rice", "米"]], "grid_rows": 2, "grid_cols": 2}
    deck = ann.post("/rules", game="memory_match", name="Words", config=config)["id"]
    page.goto(f"{server.url}/d/{deck}")
    press(page, "Export")
    expect(page.get_by_role("alert")).to_contain_text("open its link in a browser")

    page.goto(f"{server.url}/account")
    press(page, "Download my data")
    expect(page.get_by_role("dialog")).to_contain_text("move out of WeChat")


def test_a_record_says_where_it_can_be_saved(page, server):
    page.add_init_script(IN_WECHAT)
    replay_result(page, server)
    press(page, "Download the record")
    expect(page.get_by_role("alert")).to_contain_text("move out of WeChat")
