import json

import pytest
from browser.drivers import positions
from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.four_color import call, cards_in, held_cards, quick_play, take_turn
from browser.drivers.page import SET_HIDDEN, keep_to_the_socket, part, press
from browser.drivers.people import ALONE, FAMILY, LONG_NAMES
from browser.drivers.tables import command, open_table, sit_at, step
from playwright.sync_api import expect

from support.staging import stage_table

AN_OLD_LOCKED_DOWN_BROWSER = """
    Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })
    delete window.structuredClone
    delete Object.hasOwn
    delete Promise.any
    delete String.prototype.replaceAll
    for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed'])
        delete Array.prototype[name]
"""


def test_play_goes_on_over_an_event_stream_where_websockets_are_blocked(page, server):
    page.route_web_socket("**/api/ws*", lambda socket: socket.close())
    sit_at(page, server, positions.opening(), ALONE)
    with page.expect_response("**/api/game/action") as reply:
        take_turn(page)
    assert reply.value.ok
    # The bots' moves can only come down the stream.
    expect(page.locator("[data-action]:not(.play), [data-test=settlement]").first).to_be_visible()


def test_a_round_is_played_on_patches_through_a_lost_patch_and_a_dropped_link(page, server):
    sockets, kinds, to_lose = [], [], []

    def relay(socket):
        def pass_on(text):
            kind = json.loads(text)["type"]
            if kind == "patch" and to_lose:
                to_lose.clear()
            else:
                kinds.append(kind)
                socket.send(text)

        sockets.append(socket)
        socket.connect_to_server().on_message(pass_on)

    # Or a slow machine's socket could lose its race with them.
    page.route("**/api/realtime**", lambda route: route.fulfill(status=204))
    page.route_web_socket("**/api/ws*", relay)
    staged = sit_at(page, server, positions.opening(), ALONE)
    to_lose.append("the one that says that the table is paused")
    command(server, staged, 0, "pause")
    command(server, staged, 0, "say", phrase="hello")
    expect(part(page, "paused")).to_be_visible()
    assert kinds.count("snapshot") > 1
    to_lose.clear()
    command(server, staged, 0, "resume")
    expect(part(page, "paused")).to_be_hidden()

    take_turn(page)
    sockets[-1].close()
    while take_turn(page):
        pass
    expect(part(page, "offline")).to_be_hidden()
    assert "patch" in kinds


def test_a_move_made_while_the_server_is_down_is_played_when_it_returns(page, server, complaints):
    sit_at(page, server, positions.opening(), LONG_NAMES)
    server.kill()
    expect(part(page, "offline")).to_be_visible()
    held_cards(page).last.tap()
    call(page, "play").tap()
    server.start()
    expect(held_cards(page)).to_have_count(20)
    expect(part(page, "offline")).to_be_hidden()
    complaints.excuse_lost_requests()


def test_an_old_browser_without_storage_plays_over_plain_http(page, server):
    page.add_init_script(AN_OLD_LOCKED_DOWN_BROWSER)
    quick_play(page, f"http://{HOME_NETWORK_HOST}:{server.port}")
    assert page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    while take_turn(page):
        pass
    expect(part(page, "next-round")).to_be_visible()


@pytest.mark.parametrize("has_websockets", [True, False])
def test_the_token_is_in_no_url_and_in_no_header_that_is_logged(page, server, has_websockets):
    """Proxies leave out `Authorization` and `Cookie`, which only its own routes get."""
    sent, network = [], page.context.new_cdp_session(page)
    for event in (
        "requestWillBeSent",
        "requestWillBeSentExtraInfo",
        "webSocketCreated",
        "webSocketWillSendHandshakeRequest",
    ):
        network.on(f"Network.{event}", lambda details: sent.append(details))
    network.send("Network.enable")
    if not has_websockets:
        page.add_init_script("delete window.WebSocket")
    staged = sit_at(page, server, positions.opening(), ALONE)
    take_turn(page)
    page.goto(f"{server.url}/lobby")
    expect(page.get_by_role("region", name="Your tables")).to_be_visible()

    cookie_url = f"{server.url}/api/auth/cookie"
    for_cookie = {d["requestId"] for d in sent if d.get("request", {}).get("url") == cookie_url}
    for details in sent:
        details.pop("associatedCookies", None)  # It lists those that were not sent, too.
        if details["requestId"] in for_cookie:
            details.get("headers", {}).pop("Cookie", None)
            for body in ("postData", "postDataEntries"):
                details.get("request", {}).pop(body, None)
    traffic, token = json.dumps(sent), staged.tokens[0]
    assert ("Sec-WebSocket-Key" in traffic) == has_websockets
    assert token in traffic
    assert token not in traffic.replace(f'"Authorization": "Bearer {token}"', "")


def test_a_token_that_reaches_the_server_too_late_signs_nobody_out(page, server):
    sockets = []

    def lose_the_first_sockets_messages(socket):
        sockets.append(socket)
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: socket is sockets[0] or upstream.send(message))

    page.route_web_socket("**/api/ws*", lose_the_first_sockets_messages)
    sit_at(page, server, positions.opening(), ALONE)
    expect(held_cards(page)).to_have_count(21)
    assert sockets


def test_a_link_to_no_table_says_what_to_do(page, server):
    page.goto(f"{server.url}/t/nosuchtable")
    press(page, "Come in")
    expect(page.get_by_role("status")).to_contain_text("There is no such table")


def test_a_silent_link_comes_back_to_what_a_fresh_page_shows(new_phone, server):
    page, sockets, silenced = new_phone(), [], []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda m: socket in silenced or socket.send(m))

    keep_to_the_socket(page)
    page.route_web_socket("**/api/ws*", relay)
    staged = sit_at(page, server, positions.opening(), FAMILY, seat=2, turn_seconds=600)
    silenced += sockets
    command(server, staged, 0, "autoplay", on=True)
    command(server, staged, 0, "clock", turn_seconds=300)
    expect(page.get_by_text("Waiting for Bo")).to_be_visible()
    assert len(sockets) > len(silenced)

    fresh = open_table(new_phone(), server, staged, 2)
    assert (step(page), cards_in(page)) == (step(fresh), cards_in(fresh))
    ours, theirs = (int(p.get_by_role("timer").text_content()) for p in (page, fresh))
    assert abs(ours - theirs) <= 3


@pytest.mark.parametrize("has_websockets", [True, False])
def test_eight_tabs_of_one_browser_all_work(page, server, has_websockets):
    staged = stage_table(server.data_dir, positions.opening(), FAMILY)
    tabs = []
    for _ in range(8):
        tabs.append(tab := page.context.new_page())
        if not has_websockets:
            tab.add_init_script("delete window.WebSocket")
        open_table(tab, server, staged, 0).evaluate(SET_HIDDEN, True)

    tabs[0].evaluate(SET_HIDDEN, False)
    take_turn(tabs[0])
    for tab in tabs:
        tab.evaluate(SET_HIDDEN, False)
        expect(held_cards(tab)).to_have_count(20)
        tab.evaluate(SET_HIDDEN, True)
