import re
from pathlib import Path

import pytest
from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.page import button, first_held, part, visit
from browser.drivers.people import AWKWARD_NAMES
from browser.drivers.tables import create_table, seat
from playwright.sync_api import expect

from support.client import Client
from support.server import Server

QR_READER = Path(__file__).parents[3] / "web/node_modules/jsqr/dist/jsQR.js"
SCAN = """async (image) => {
    await image.decode()
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 })
    const context = canvas.getContext('2d')
    context.drawImage(image, 0, 0, 400, 400)
    return jsQR(context.getImageData(0, 0, 400, 400).data, 400, 400).data
}"""


def scan(page):
    page.evaluate(QR_READER.read_text())
    assert part(page, "qr").get_attribute("src").startswith("data:image/png;")
    return part(page, "qr").evaluate(SCAN)


def test_a_friend_sees_a_new_table_appear_and_joins_with_its_password(
    new_phone, page, server, complaints
):
    page.route_web_socket("**/api/lobby/ws", lambda socket: socket.close())
    visit(page, Client(server, name="Bo"), "/lobby")
    expect(page.get_by_role("region", name="Open tables")).not_to_contain_text("Looking")
    ann = Client(server)
    host = new_phone()
    visit(host, ann, "/")
    host.get_by_role("link", name="Play with friends").tap()
    button(host, "New table").tap()
    host.get_by_label("Table name").fill("Sunday tea")
    host.get_by_label("Table password").fill("oolong")
    for choice in ("4", "None", "Brisk"):
        host.get_by_role("radio", name=choice, exact=True).tap()
    host.get_by_role("switch", name="Show this table in the lobby").tap()
    button(host, "Open the table").tap()

    listed = part(page, "table").filter(has_text="Sunday tea")
    expect(listed).to_contain_text(re.compile("3 seats free.*Standard rules.*Password"))
    listed.tap()
    page.get_by_label("Table password").fill("jasmine")
    button(page, "Come in").tap()
    expect(page.get_by_text("That password is not right")).to_be_visible()
    page.get_by_label("Table password").fill("oolong")
    button(page, "Come in").tap()
    button(page, "Take a seat").tap()
    expect(seat(host, 1)).to_contain_text("Bo")

    button(host, "Fill with bots").tap()
    expect(button(host, "Start the game")).to_be_disabled()
    button(page, "I am ready").tap()
    button(host, "Start the game").tap()
    expect(part(page, "hand")).to_be_visible()

    table = ann.get(f"/tables/{page.url.split('/')[-1]}")
    assert (table["rounds"], table["turn_seconds"], table["pace"]) == (4, 0, "brisk")
    complaints.excuse_refusals(403)


def test_an_invited_stranger_sits_down_and_passes_the_link_on_over_plain_http(page, server):
    table = create_table(Client(server), is_private=True)
    link = f"http://{HOME_NETWORK_HOST}:{server.port}/t/{table}"
    page.goto(link)
    expect(page.get_by_role("textbox")).not_to_have_value("")
    page.get_by_role("textbox").fill("阿嬷")
    button(page, "Come in").tap()
    seat(page, 2).tap()
    expect(seat(page, 2)).to_contain_text("阿嬷")

    button(page, "Invite friends").tap()
    assert scan(page) == link
    button(page, "Copy link").tap()
    page.evaluate(
        "addEventListener('paste', (e) => (self.pasted = e.clipboardData.getData('text')))"
    )
    page.keyboard.press("ControlOrMeta+V")
    assert page.evaluate("[navigator.clipboard, self.pasted]") == [None, link]


def test_a_code_finds_a_private_table_however_it_is_typed(page, server):
    owner = Client(server)
    table = create_table(owner, is_private=True)
    code = owner.get(f"/tables/{table}")["code"]
    spoken = f"{code[:3]} {code[3:]}"
    visit(page, Client(server), "/lobby")
    part(page, "code-field").fill(code[:5])
    button(page, "Join").tap()
    expect(page.get_by_text("Type all six")).to_be_visible()
    full_width = {ord(str(digit)): 0xFF10 + digit for digit in range(10)}
    part(page, "code-field").fill(spoken.translate(full_width))
    button(page, "Join").tap()
    expect(part(page, "code")).to_have_text(spoken)


class TestBehindAProxy:
    @pytest.fixture
    def server(self, tmp_path):
        with Server(tmp_path / "data", "--public-url", "https://cards.example") as running:
            yield running

    def test_invitations_use_the_public_url(self, page, server):
        owner = Client(server)
        table = create_table(owner)
        visit(page, owner, f"/t/{table}")
        button(page, "Invite friends").tap()
        expect(part(page, "link")).to_have_value(f"https://cards.example/t/{table}")


def test_seats_change_hands_and_the_next_owner_arranges_them(page, server, complaints):
    ann, bo = Client(server), Client(server, name="Bo")
    table = create_table(ann, bo)
    visit(page, bo, f"/t/{table}")
    button(page, "I am ready").tap()
    button(page, "Wait, not yet").tap()
    expect(seat(page, 1)).to_contain_text("Not ready")
    expect(seat(page, 0)).to_contain_text("Away")
    ann.post(f"/tables/{table}/remove-player", seat_index=1)
    expect(part(page, "removed")).to_be_visible()
    ann.post(f"/tables/{table}/readmit", user_id=bo.get("/auth/me")["id"])
    button(page, "Try again").tap()
    button(page, "Take a seat").tap()
    expect(seat(page, 1)).to_contain_text("Bo")
    ann.post(f"/tables/{table}/leave")
    expect(seat(page, 1)).to_contain_text("Owner")

    ann.post(f"/tables/{table}/join", seat_index=3)
    expect(seat(page, 3)).to_contain_text("Ann")
    for index, choice, outcome in [
        (3, "Remove from the table", "Empty seat"),
        (2, "Hard", "Hard"),
        (2, "Easy", "Easy"),
        (2, "Remove the bot", "Empty seat"),
        (0, "Sit here myself", "Bo"),
    ]:
        seat(page, index).tap()
        button(page, choice).tap()
        expect(seat(page, index)).to_contain_text(outcome)
    button(page, "Leave table").tap()
    expect(page).to_have_url(f"{server.url}/lobby")
    assert bo.get("/lobby")["mine"] == []
    complaints.excuse_refusals(403)  # A request may have been on its way.


def test_awkward_names_show_as_typed(page, server):
    people = [Client(server, name=name) for name in AWKWARD_NAMES]
    create_table(*people, name="<b>Tea</b> & {cake}")
    visit(page, people[0], "/lobby")
    mine = page.get_by_role("region", name="Your tables")
    expect(mine.locator("bdi")).to_have_text(AWKWARD_NAMES)
    mine.get_by_role("link").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Tea</b> & {cake}")
    expect(page.locator("[data-seat] bdi")).to_have_text([*AWKWARD_NAMES, "Empty seat"])
    seat(page, 1).tap()
    warning = page.get_by_text("can neither play nor watch").text_content()
    assert warning.startswith(f"\u2068{AWKWARD_NAMES[1]}\u2069 will")


def test_a_new_table_is_private_and_called_after_its_owner_without_storing_that(page, server):
    ann = Client(server)
    visit(page, ann, "/lobby")
    button(page, "New table").tap()
    button(page, "Open the table").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann's table")
    assert [(t["name"], t["is_private"]) for t in ann.get("/lobby")["mine"]] == [("", True)]
    ann.post("/auth/rename", username="Anna")
    expect(page.get_by_role("heading", level=1)).to_have_text("Anna's table")


def test_the_choice_of_game_stays_put_while_a_games_options_arrive(page, server):
    held = []
    page.route("**/RulesOptions*.js", lambda request: held.append(request))
    visit(page, Client(server), "/lobby")
    part(page, "new-table").tap()
    memory = page.get_by_role("radio", name="Memory")
    memory.tap(trial=True)  # Waits until the sheet has come to rest.
    place = memory.bounding_box()["y"]

    first_held(page, held).continue_()
    expect(part(page, "edit-rules")).to_be_visible()
    assert memory.bounding_box()["y"] == place
    memory.tap()
    expect(page.get_by_role("radio", name="2 players")).to_be_visible()
    assert memory.bounding_box()["y"] == place
