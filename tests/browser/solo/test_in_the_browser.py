"""A game for one needs no network, outlives its page, and reaches the server once."""

import time

from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.memory_match import card, cards, places_by_group
from browser.drivers.page import SET_HIDDEN, await_tap_guard, hearing, middle_of, part, press, visit
from browser.drivers.profiles import keep_tap_guard
from browser.drivers.solo import (
    click_all,
    dealt_config,
    open_solo,
    save_table,
    saved_tables,
    token_of,
    unsent,
)
from browser.drivers.tray_match import tile
from playwright.sync_api import expect

import cardhall
from support.client import Client

TAP_SECONDS = 0.1


def tap_fast(page, ids):
    """With real touches, ten a second."""
    await_tap_guard(page)
    for point in [middle_of(card(page, each)) for each in ids]:
        began = time.monotonic()
        page.touchscreen.tap(**point)
        time.sleep(max(0, began + TAP_SECONDS - time.monotonic()))


def files_on_their_way(page):
    """A set that follows the page. `networkidle` comes once a load, so it misses later files."""
    loading = set()
    page.on("request", lambda sent: "/assets/" in sent.url and loading.add(sent))
    for ending in ("requestfinished", "requestfailed"):
        page.on(ending, lambda sent: loading.discard(sent))
    return loading


def test_memory_takes_every_fast_tap_and_goes_on_with_no_network(page, server, complaints):
    keep_tap_guard(page)
    page.emulate_media(reduced_motion="no-preference")
    page.goto(f"http://{HOME_NETWORK_HOST}:{server.port}/memory")
    page.get_by_role("radio", name="4×3").tap()
    part(page, "deal-memory").tap()
    (a, a2), (b, b2), (c, c2), *others = places_by_group(dealt_config(page))
    # Each mismatch is followed at once: by another card, and then by one of its own.
    tap_fast(page, first := [a, b, c, a2, c, c2, a])
    page.reload()
    expect(part(page, "moves")).to_have_text("3")
    expect(cards(page, "face_up")).to_have_count(1)
    assert page.evaluate("localStorage['cardhall.token']") is None

    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    tap_fast(page, rest := [a2, b, b2, *(place for group in others for place in group)])
    expect(part(page, "best")).to_contain_text("New best")
    expect(part(page, "sending")).to_have_text("Timed by this device. Not sent yet.")
    press(page, "Play again", "Menu", "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("Every card lies face down")
    press(page, "Close", "Other cards")
    expect(part(page, "best")).to_contain_text("Best: 8 moves")

    page.context.set_offline(False)
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('outbox'))")
    guest = Client(server, token_of(page))
    [table] = guest.get("/history")
    events = guest.get(f"/tables/{table['id']}/rounds/1/record")["events"]
    flips = [each["action_data"]["card_id"] for each in events if each["action_type"] == "flip"]
    assert flips == first + rest
    assert [(best["variant"], best["cost"]) for best in guest.get("/bests")] == [
        ("4x3, groups of 2", 8)
    ]
    complaints.excuse_lost_requests()


def test_tray_match_is_dealt_hinted_and_won_with_no_network(page, server, complaints):
    ann, loading = Client(server), files_on_their_way(page)
    visit(page, ann, "/tray")
    page.wait_for_load_state("networkidle")
    part(page, "deal-tray").tap()
    line = dealt_config(page)["deal"]["line"]
    hearing(page, lambda: not loading)
    page.context.set_offline(True)
    click_all(page, line[:2])
    press(page, "Undo: 3 left")
    click_all(page, line[1:])
    expect(part(page, "best")).to_contain_text("New best")

    press(page, "New level", "Hint", "Show the hint")
    expect(part(page, "prompt")).to_contain_text("leads to a win")
    expect(part(page, "level")).to_contain_text("Not ranked")
    press(page, "Shuffle: 1 left", "Give up", "Give up this level", "Retry")
    expect(page.locator("main")).to_have_attribute("data-round", "3")
    click_all(page, dealt_config(page)["deal"]["line"])
    expect(part(page, "note")).to_contain_text("Not ranked")
    assert len(unsent(page)) == 3

    # The first reply is lost, so that record is sent twice.
    page.route("**/api/records", lambda route: (route.fetch(), route.abort()), times=1)
    page.context.set_offline(False)
    hearing(page, lambda: ann.get("/history"))
    page.reload()
    expect(part(page, "sending")).to_have_text("Timed by this device. Saved.")
    assert len(ann.get("/history")) == 3
    assert [(best["variant"], best["cost"]) for best in ann.get("/bests")] == [("easy", 1)]
    complaints.excuse_lost_requests()


def test_two_tabs_play_one_game_and_it_is_ended_from_the_menu(page, server):
    line = open_solo(page, server, "tray_match", difficulty="easy")["deal"]["line"]
    other = page.context.new_page()
    other.goto(page.url)
    for step, tile_id in enumerate(line[:4]):
        tab = (page, other)[step % 2]
        expect(tab.locator("main")).to_have_attribute("data-step", str(step))
        tile(tab, tile_id).tap()
    expect(page.locator("main")).to_have_attribute("data-step", "4")
    [table] = saved_tables(page)
    assert [event["action_data"]["tile_id"] for event in table["round"]["events"]] == line[:4]

    press(page, "Pause")
    part(other, "paused").wait_for()
    press(page, "Menu", "End this game", "End it")
    part(page, "quick-play").wait_for()
    expect(other.get_by_role("status")).to_contain_text("It has ended")
    assert saved_tables(page) == unsent(page) == []


def test_a_time_limit_runs_only_while_the_board_is_in_sight(page, server, request):
    request.addfinalizer(page.context.close)  # A clock cannot be taken off a profile.
    page.clock.install()
    open_solo(page, server, "memory_match", layout=list("ABAB"), time_limit_seconds=600)
    # A double tap begins no new move, so all four cards end face down.
    page.evaluate("[0, 1, 1].forEach(id => document.querySelector(`[data-id='${id}']`).click())")
    expect(part(page, "moves")).to_have_text("1")
    expect(cards(page, "face_down")).to_have_count(4)
    page.clock.fast_forward("05:00")
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward("59:00")
    page.reload()
    expect(part(page, "time")).to_contain_text("4:")
    page.clock.fast_forward("05:00")
    expect(part(page, "result").get_by_role("heading")).to_have_text("Time is up")
    expect(part(page, "sending")).to_contain_text("Saved")
    guest = Client(server, token_of(page))
    [table] = guest.get("/history")
    assert guest.get(f"/tables/{table['id']}/rounds/1/record")["elapsed_seconds"] == 600


def test_a_damaged_game_is_explained_and_cleared_away(page, server):
    match = cardhall.Match("memory_match", seed=1)
    match.act(0, match.view(0)["legal_actions"][0])
    path = save_table(page, match, {})
    page.goto(server.url)
    page.evaluate(
        """key => localStorage[key] = localStorage[key].replace('"card_id": 0', '"card_id": 99')""",
        f"cardhall.solo-table.{path.removeprefix('/solo/')}",
    )
    part(page, "unfinished").get_by_role("link").tap()
    expect(page.get_by_role("status")).to_contain_text("damaged")
    assert saved_tables(page) == []
