"""A level of tray match, from the deal to what follows it."""

from datetime import datetime

from browser.drivers.page import carry_token, middle_of, part, press, visit
from browser.drivers.solo import dealt_config, open_solo
from browser.drivers.tray_match import (
    SlowLine,
    blind_stack,
    expect_tray,
    free_tiles,
    open_level,
    side_by_side,
    take,
    tile,
    win_ranked,
)
from playwright.sync_api import expect

import cardhall
from support.client import Client

FOUR_KINDS = side_by_side("AAABBBCCCDDD")
NO_POWER_UPS = {"undo": 0, "shuffle": 0, "move_out": 0}


def test_a_level_is_won_by_tapping_and_shared_with_a_friend(page, new_phone, server):
    open_level(page, server, side_by_side(["koi"] * 3 + ["<b>"] * 3))
    as_dealt = free_tiles(page)
    assert as_dealt[2:4] == ["Koi, row 1, column 3", "<b>, row 1, column 4"]
    take(page, 0, 3, 1, 4, 2, 5)
    expect(part(page, "result")).to_contain_text("All cleared!")
    expect(part(page, "note")).to_contain_text("Not ranked")

    press(page, "Share level")
    expect(part(page, "link")).not_to_have_value("")
    friend = new_phone()
    friend.goto(part(page, "link").input_value())
    expect(part(friend, "grade")).to_contain_text("6 tiles")
    press(friend, "Play")
    assert free_tiles(friend) == as_dealt
    expect(part(friend, "level")).to_contain_text("Not ranked")


def test_a_level_is_lost_and_retried_and_then_a_new_one_is_dealt(page, server):
    open_level(page, server, FOUR_KINDS, difficulty="easy", power_ups=NO_POWER_UPS)
    as_dealt = free_tiles(page)
    take(page, 0, 3, 6, 1, 4, 7)
    expect(part(page, "prompt")).to_have_text("One slot left!")
    take(page, 9)
    expect(part(page, "result")).to_contain_text("The tray is full")
    press(page, "Retry")
    assert free_tiles(page) == as_dealt

    press(page, "Give up", "Give up this level")
    expect(part(page, "result")).to_contain_text("Not cleared")
    press(page, "New level")
    expect(part(page, "left")).to_have_text("36")
    expect(part(page, "level")).not_to_contain_text("Not ranked")


def test_a_full_tray_waits_for_a_power_up_while_a_spectator_watches(page, new_phone, server):
    open_level(page, server, FOUR_KINDS)
    spectator = new_phone()
    carry_token(spectator, Client(server).token)
    spectator.goto(page.url)
    take(page, 0, 3, 6, 1, 4, 7, 9, 2)
    expect(part(page, "prompt")).to_contain_text("The tray is full")
    expect_tray(spectator, "AABBCCD")
    expect(part(spectator, "prompt")).to_contain_text("You are watching")
    expect(spectator.locator("[data-id], [data-test=undo]")).to_have_count(0)

    press(page, "Hint")
    expect(part(page, "prompt")).to_contain_text("“Undo” can still lead to a win")
    press(page, "Move out: 1 left")
    expect_tray(page, "BCCD")
    expect(part(page, "move_out")).to_be_disabled()
    take(page, 8)
    expect_tray(spectator, "BD")


def test_taps_at_a_table_on_the_server_wait_their_turn_on_a_slow_line(page, server):
    line = SlowLine(page)
    player, table = open_level(page, server, side_by_side("AAABBB"))
    take(page, 0, 3, 1, 1, 2, 4)
    assert player.get(f"/tables/{table}")["view"]["tray"] == []
    line.release()
    expect_tray(page, "BB")


def test_taps_do_not_wait_for_a_match_that_is_clearing(page, server):
    page.emulate_media(reduced_motion="no-preference")
    tiles = side_by_side("AAABBB") + blind_stack("CCCDDD")
    open_solo(page, server, "tray_match", deal={"tiles": tiles})
    stack = middle_of(tile(page, 6))
    clearing = page.evaluate(
        """async ids => {
            for (const id of ids) {
                document.querySelector(`[data-id='${id}']`).click()
                await new Promise(resolve => setTimeout(resolve))
            }
            return [...document.querySelectorAll('.clearing')].map(tile => +tile.dataset.tile)
        }""",
        [0, 3, 1, 2, 4],
    )
    assert clearing == [0, 1, 2]
    for _ in range(3):
        page.touchscreen.tap(**stack)
    expect_tray(page, "BB")
    expect(page.locator(".clearing")).to_have_count(0)
    assert page.locator(".held").evaluate_all("all => all.map(t => +t.dataset.tile)") == [3, 4]

    # Two thumbs down at once, which makes no click.
    thumbs = [middle_of(tile(page, tile_id)) | {"id": tile_id} for tile_id in (5, 9)]
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_tray(page, "D")
    press(page, "Shuffle: 1 left")
    expect(part(page, "commentary")).to_have_text("The pile is shuffled.")


def test_a_level_is_won_by_keyboard_with_each_move_announced(page, server):
    open_solo(page, server, "tray_match", deal={"tiles": side_by_side("AAABBB")})
    for _ in ("menu", "pause", "first tile"):
        page.keyboard.press("Tab")
    for _ in ("pressed", "held"):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    for keys, sentence in [
        ([], "A. Tray: 1 of 7."),
        (["End", "Space"], "B. Tray: 2 of 7."),
        (["u"], "The last pick is taken back."),
        (["Home", "ArrowRight", "Enter", "Enter"], "A: cleared. Tiles left: 3."),
        (["Enter"] * 3, "B: cleared. Tiles left: 0."),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect(part(page, "commentary")).to_have_text(sentence)
    expect(part(page, "result")).to_be_focused()
    expect(part(page, "used")).to_have_text("1")


def test_a_win_is_kept_as_a_best_and_a_hint_unranks_the_next_level(page, server):
    player = Client(server)
    table = win_ranked(player)["id"]
    visit(page, player, f"/t/{table}")
    expect(part(page, "best")).to_contain_text("New best")
    press(page, "New level", "Hint", "Show the hint")
    expect(part(page, "prompt")).to_contain_text("leads to a win")
    expect(part(page, "level")).to_contain_text("Not ranked")
    assert page.url.endswith(table)
    page.locator(".hinted").tap()
    expect(page.locator(".hinted")).to_have_count(0)

    page.goto(f"{server.url}/tray")
    expect(part(page, "best-easy")).to_contain_text("no power-ups")
    page.get_by_role("radio", name="Colour and shape").tap()
    expect(part(page, "best-easy")).to_have_text("Not won yet")


def test_the_lobby_deals_the_level_of_the_day(page, server, request):
    request.addfinalizer(page.context.close)  # A clock cannot be taken off a profile.
    page.clock.set_fixed_time(datetime(2031, 3, 4, 12))
    visit(page, Client(server), "/lobby")
    part(page, "daily").tap()
    in_python = cardhall.Match("tray_match", {"difficulty": "hard"}, seed="day-2031-03-04")
    assert dealt_config(page) == in_python.record()["config"]
    expect(part(page, "left")).to_have_text("162")
    expect(part(page, "level")).to_contain_text("Not ranked")
