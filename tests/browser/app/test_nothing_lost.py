"""Back, a reload and a new game leave games and typed work as they were."""

import pytest
from browser.drivers import positions
from browser.drivers.learning import EXAMPLE, open_calculator
from browser.drivers.page import button, first_held, part, press, visit
from browser.drivers.people import ALONE, FAMILY, PASSWORD, member
from browser.drivers.tables import command, sit_at, start_alone
from playwright.sync_api import expect

from support.client import Client


def own_ids(player):
    return {table["id"] for table in player.get("/lobby")["mine"]}


def table_on_screen(page):
    page.locator("[data-phase]").wait_for(state="attached")
    return page.url.split("/")[-1]


def offers(page):
    return part(page, "unfinished").get_by_role("link")


def test_quick_play_offers_the_last_game_and_ends_it_only_when_told_to(page, server):
    ann = Client(server)
    first = ann.quick_play()["id"]
    named = ann.quick_play(name="Practice")["id"]
    visit(page, ann, "/")

    def answer(choice):
        expect(offers(page)).to_have_count(len(own_ids(ann)))
        part(page, "quick-play").tap()
        part(page, choice).tap()
        table = table_on_screen(page)
        page.go_back()
        return table

    assert answer("resume") == first
    second = answer("keep-and-deal")
    assert own_ids(ann) == {first, named, second}
    third = answer("end-and-deal")
    assert own_ids(ann) == {first, named, third}


def test_the_level_of_the_day_asks_too_and_back_declines(page, server):
    ann = Client(server)
    on_server = start_alone(ann, "tray_match", difficulty="easy")
    visit(page, ann, "/tray")
    part(page, "deal-tray").tap()
    level = table_on_screen(page)
    page.go_back()
    expect(offers(page)).to_have_count(2)
    part(page, "daily").tap()
    part(page, "resume-sheet").wait_for()
    page.go_back()
    expect(part(page, "resume-sheet")).to_be_hidden()
    assert own_ids(ann) == {on_server}
    part(page, "daily").tap()
    part(page, "resume").tap()
    assert table_on_screen(page) == level


def test_the_front_page_offers_every_unfinished_game_to_a_new_browser(page, server):
    staged = sit_at(page, server, positions.opening(), FAMILY)
    command(server, staged, 0, "leave")
    me = Client(server, staged.tokens[0])
    games = {staged.table_id, me.quick_play()["id"]}
    games |= {start_alone(me, "memory_match"), start_alone(me, "tray_match", difficulty="easy")}
    lost = me.get(f"/tables/{start_alone(me, 'tray_match', difficulty='easy')}")
    me.act(lost, {"action_type": "give_up", "action_data": {}})
    me.post("/tables/create", game="four_color")

    page.evaluate("localStorage.clear()")
    page.goto(server.url)
    press(page, "Show all 4 games")
    links = offers(page).evaluate_all("all => all.map(link => link.pathname)")
    assert set(links) == {f"/t/{table}" for table in games}


@pytest.mark.parametrize("request_name", ["create", "start"])
def test_a_quick_game_whose_set_up_a_reload_cut_short_is_cleared_away(page, server, request_name):
    ann = Client(server)
    invitation = ann.post("/tables/create", game="four_color")["id"]
    held = []
    page.route(f"**/{request_name}", lambda request: held.append(request))
    visit(page, ann, "/")
    with page.expect_request(f"**/{request_name}"):
        part(page, "quick-play").tap()
    request = first_held(page, held)
    if request_name == "create":
        request.fetch()  # The server gets it, and the page never hears.
    assert len(own_ids(ann)) == 2
    with page.expect_response("**/end"):
        page.reload()
    assert own_ids(ann) == {invitation}
    expect(offers(page)).to_have_count(0)


def test_back_closes_a_sheet_and_then_leaves_the_page(page, server):
    visit(page, Client(server), "/")
    page.get_by_role("link", name="Play with friends").tap()
    sheet = page.get_by_role("dialog")
    press(page, "New table")
    sheet.wait_for()
    page.go_back()
    expect(sheet).to_be_hidden()
    expect(page).to_have_url(f"{server.url}/lobby")

    # Neither a sheet that was closed, nor one that led to a page, costs another press of Back.
    press(page, "New table", "Open the table")
    part(page, "waiting-room").wait_for()
    page.go_back()
    press(page, "New table", "Close")
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")


def test_back_closes_the_menu_of_a_table_that_a_link_opened(page, server):
    staged = sit_at(page, server, positions.opening(), ALONE)
    press(page, "Menu")
    page.get_by_role("dialog").wait_for()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert table_on_screen(page) == staged.table_id


def test_typed_names_and_codes_outlive_a_reload_and_a_password_is_never_stored(page, server):
    visit(page, Client(server), "/")
    expect(page.get_by_role("textbox")).to_have_value("Ann")
    page.get_by_role("textbox").fill("Annabel")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("Annabel")

    page.get_by_role("link", name="Play with friends").tap()
    part(page, "code-field").fill("123")
    press(page, "New table")
    page.get_by_label("Table name").fill("Sunday tea")
    page.get_by_label("Table password").fill("oolong")
    page.locator(".van-overlay:visible").tap(position={"x": 20, "y": 10})
    press(page, "New table")
    expect(page.get_by_label("Table password")).to_have_value("oolong")
    assert "oolong" not in page.evaluate("JSON.stringify([localStorage, history.state])")
    page.reload()
    expect(part(page, "code-field")).to_have_value("123")
    press(page, "New table")
    expect(page.get_by_label("Table name")).to_have_value("Sunday tea")


def test_a_name_typed_to_come_in_to_rename_or_to_sign_in_is_kept_until_it_is_used(page, server):
    page.goto(f"{server.url}/account")
    page.get_by_role("textbox").fill("Annabel")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("Annabel")
    press(page, "Come in")
    part(page, "account").tap()

    name = page.get_by_role("dialog").get_by_label("Name", exact=True)
    for task, typed in [("Change name", "Bella"), ("Sign in to another account", "Drafted")]:
        press(page, task)
        name.fill(typed)
        page.locator(".van-overlay:visible").tap(position={"x": 20, "y": 10})
        press(page, task)
        expect(name).to_have_value(typed)
        page.go_back()
        expect(name).to_be_hidden()

    member(server, "Drafted")
    page.reload()
    press(page, "Sign in to another account")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Sign in")
    expect(part(page, "my-name")).to_have_text("Drafted")
    for task, shown in [("Change name", "Drafted"), ("Sign in to another account", "")]:
        press(page, task)
        expect(name).to_have_value(shown)
        press(page, "Close")


def test_a_half_typed_deck_outlives_back_and_a_reload(page, server):
    page.goto(f"{server.url}/memory")
    part(page, "new-deck").tap()
    page.locator("textarea").fill("狗, dog")
    button(page, "Add a pair").tap()
    front = part(page, "pair-list").get_by_role("textbox").first
    front.fill("猫")
    page.go_back()
    part(page, "new-deck").tap()
    page.locator("textarea").wait_for()
    page.reload()
    expect(page.locator("textarea")).to_have_value("狗, dog")
    part(page, "pair-list").get_by_role("button").tap()
    press(page, "Undo")
    expect(front).to_have_value("猫")


def test_clearing_the_calculator_can_be_undone(page, server):
    open_calculator(page, server, EXAMPLE)
    tapped_in = page.locator(".hand [data-card]")
    count = tapped_in.count()
    part(page, "setup").tap()
    press(page, "Clear the cards for a new round")
    expect(tapped_in).to_have_count(0)
    press(page, "Undo")
    expect(tapped_in).to_have_count(count)


def test_unsaved_house_rules_can_be_brought_back(page, server):
    page.goto(server.url)
    part(page, "quick-rules").tap()
    part(page, "edit-rules").tap()
    page.get_by_role("switch").first.tap()
    press(page, "Undo the changes")
    expect(button(page, "Undo the changes")).to_be_hidden()
    press(page, "Undo")
    expect(button(page, "Undo the changes")).to_be_visible()
