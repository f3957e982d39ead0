"""A game of Memory alone."""

import re

from browser.drivers.chromium import resize
from browser.drivers.memory_match import card, cards, clear_board, open_board, turn, win_ranked
from browser.drivers.page import keep_to_the_socket, middle_of, part, press, store, visit
from playwright.sync_api import expect

from support.client import Client

FOR_EVER_MS = 60_000


def click_in_one_tick(page, *card_ids):
    page.evaluate(
        "ids => ids.forEach(id => document.querySelector(`[data-id='${id}']`).click())", card_ids
    )


def test_a_board_is_cleared_by_tapping_and_celebrated(page, server):
    page.emulate_media(reduced_motion="no-preference")
    open_board(page, server, "ABBA")
    turn(page, 0, 3, 1, 2)
    expect(part(page, "confetti")).to_be_attached()
    result = part(page, "result")
    expect(part(result, "moves")).to_have_text("2")
    expect(part(result, "perfect")).to_contain_text("2.7 moves")
    expect(part(result, "best")).to_have_count(0)  # A fixed deal is not ranked.
    press(page, "Play again")
    expect(cards(page, "face_down")).to_have_count(4)


def test_a_board_is_cleared_by_keyboard_with_each_move_announced(page, server):
    open_board(page, server, "ABBA")
    told = part(page, "commentary")
    for _ in ("menu", "restart", "first card"):
        page.keyboard.press("Tab")
    for keys, sentence in [
        (["Enter"], "Row 1, column 1: A."),
        (["ArrowDown", "ArrowRight", "Space"], "Row 2, column 2: A. A match: 1 of 2."),
        (["ArrowUp", "ArrowUp", "Enter"], "Row 1, column 2: B."),
        (["ArrowLeft", "ArrowDown", "Space"], "Row 2, column 1: B. A match: 2 of 2."),
    ]:
        for key in keys:
            page.keyboard.press(key)
        expect(told).to_have_text(sentence)
    expect(part(page, "result")).to_be_focused()


def test_taps_in_one_tick_count_until_a_mismatch(page, server):
    open_board(page, server, "ABCABC", flip_back_delay_ms=200)
    click_in_one_tick(page, 0, 1, 2, 3, 4)
    expect(part(page, "moves")).to_have_text("1")
    expect(cards(page, "face_down")).to_have_count(6)
    click_in_one_tick(page, 2, 5, 0, 3, 1)
    expect(cards(page, "matched")).to_have_count(4)
    expect(cards(page, "face_down")).to_have_count(1)
    expect(part(page, "moves")).to_have_text("3")
    assert "".join(page.get_by_role("alert").all_inner_texts()) == ""


def test_a_mismatch_locks_the_board(page, server):
    open_board(page, server, "ABAB", flip_back_delay_ms=FOR_EVER_MS)
    turn(page, 0, 1)
    click_in_one_tick(page, 2, 3)
    press(page, "Pause")  # Its answer comes after that to any flip.
    part(page, "paused").wait_for()
    expect(cards(page, "face_up")).to_have_count(2)
    assert "".join(page.get_by_role("alert").all_inner_texts()) == ""


def test_a_restart_during_a_mismatch_leaves_nothing_of_the_old_round(page, server):
    open_board(page, server, "ABCABC")
    turn(page, 0, 3, 1, 2)
    press(page, "Shuffle and restart", "Start over")
    expect(page.locator("main")).to_have_attribute("data-round", "2")
    for name, text in {"moves": "0", "pairs": "0/3", "time": "0:00"}.items():
        expect(part(page, name)).to_have_text(text)
    turn(page, 1)
    expect(part(page, "time")).not_to_have_text("0:00")  # The old delay, of 1 s, has passed.
    expect(card(page, 1)).to_have_attribute("data-state", "face_up")
    expect(cards(page, "face_down")).to_have_count(5)


def test_a_face_is_known_only_while_it_is_up_or_turning_back(page, server):
    page.emulate_media(reduced_motion="no-preference")
    frames = []
    keep_to_the_socket(page)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    open_board(page, server, ["okapi", "tapir", "quoll"] * 2, flip_back_delay_ms=300)
    card(page, 0).evaluate(
        """card => new MutationObserver(() => {
            if (card.dataset.state === 'face_down') window.whileTurning = card.textContent.trim()
        }).observe(card, { attributeFilter: ['data-state'] })"""
    )
    turn(page, 0, 1)
    expect(part(page, "moves")).to_have_text("1")
    expect(page.locator(".front")).to_have_count(0)
    assert page.evaluate("window.whileTurning") == "okapi"
    shown = page.content() + page.locator("main").aria_snapshot()
    assert not re.search("okapi|tapir|quoll", shown)
    assert "okapi" in "".join(frames)
    assert "quoll" not in "".join(frames)


def test_a_card_shows_one_side_and_neither_is_a_layer_in_3d(page, server):
    page.emulate_media(reduced_motion="no-preference")
    open_board(page, server, "ABAB")
    turn(page, 0)
    for card_id, shown, hidden in ((0, ".obverse", ".back"), (1, ".back", ".obverse")):
        expect(card(page, card_id).locator(shown)).to_have_css("transform", "none")
        expect(card(page, card_id).locator(hidden)).to_have_css(
            "transform", re.compile(r"^matrix\(0,")
        )


def test_a_card_that_is_edge_on_takes_no_tap_from_its_neighbours(page, server):
    resize(page, (360, 640))
    open_board(page, server, [*range(32)] * 2, theme="letters")
    # A moment of its turn, held still.
    card(page, 46).locator(".back").evaluate(
        "side => side.style.cssText = 'transition: none; transform: scaleX(0.0001) skewY(-12deg)'"
    )
    page.touchscreen.tap(**middle_of(card(page, 38)))
    expect(cards(page, "face_up")).to_have_attribute("data-id", "38")


def test_the_alphabet_fills_8_by_8_with_faces_and_targets_for_a_small_phone(page, server):
    resize(page, (360, 640))
    open_board(page, server, [*range(32)] * 2, theme="letters")
    boxes = cards(page, "face_down").evaluate_all("all => all.map(c => c.getBoundingClientRect())")
    assert len(boxes) == 64
    assert min(min(box["width"], box["height"]) for box in boxes) >= 40
    turn(page, 31)
    expect(card(page, 31)).to_have_text("Я")


def test_the_clock_waits_for_the_first_flip_and_then_runs_out(page, server):
    open_board(page, server, "ABAB", time_limit_seconds=1)
    expect(part(page, "time")).to_have_text("0:01")
    turn(page, 0)
    expect(part(page, "result").get_by_role("heading")).to_have_text("Time is up")
    press(page, "Play again")
    expect(part(page, "time")).to_have_text("0:01")


def test_triples_take_three_taps(page, server):
    open_board(page, server, "AAABBB", max_face_up_count=3)
    click_in_one_tick(page, 0, 1, 2, 3)
    expect(cards(page, "matched")).to_have_count(3)
    expect(card(page, 3)).to_have_attribute("data-state", "face_up")
    turn(page, 4, 5)
    expect(part(part(page, "result"), "moves")).to_have_text("2")


def test_a_best_is_set_with_storage_blocked_and_the_player_is_told(page, server):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    page.goto(server.url)
    page.get_by_role("link", name="Memory").tap()
    page.get_by_role("radio", name="4×3").tap()
    page.get_by_role("radio", name="Within 1:00").tap()
    part(page, "deal-memory").tap()
    expect(page.get_by_role("alert")).to_contain_text("storage is full or turned off")
    expect(cards(page, "face_down")).to_have_count(12)
    clear_board(page)
    expect(part(page, "best")).to_contain_text("New best")
    best = part(page, "best").inner_text().strip().removeprefix("New best")

    press(page, "Other cards")
    expect(part(page, "best")).to_have_text(f"Best{best}")
    page.get_by_role("radio", name="Triples").tap()
    page.get_by_role("radio", name="9×7").tap()
    expect(part(page, "best")).not_to_contain_text("Best:")
    part(page, "deal-memory").tap()
    expect(cards(page, "face_down")).to_have_count(63)


def test_bests_of_account_and_device_are_merged_past_corrupt_storage(page, server):
    player = Client(server)
    won = win_ranked(player)
    on_device = {
        "4x3, groups of 2": {"cost": 99, "seconds": 1},
        "4x4, groups of 2": {"cost": 12, "seconds": 75},
        "6x6, groups of 2": {"cost": "few"},
        "8x8, groups of 2": None,
    }
    store(page, "memory.bests", on_device)
    store(page, "memory.decks", [None, 7, {"id": "a", "name": "b", "config": {"faces": [[1]]}}])
    store(page, "memory.faces", {"not": "a name"})
    page.add_init_script("localStorage.setItem('cardhall.memory.difficulty', '{broken')")
    visit(page, player, "/memory")
    expect(part(page, "best")).to_have_text("Best: 12 moves in 1:15")
    page.get_by_role("radio", name="4×3").tap()
    expect(part(page, "best")).to_contain_text(f"Best: {won['view']['moves_count']} moves")
    page.get_by_role("radio", name="6×6").tap()
    expect(part(page, "best")).to_have_text("Clear this board to set your best.")

    store(page, "memory.bests", "nonsense")
    store(page, "memory.decks", {"length": 1})
    page.goto(f"{server.url}/t/{won['id']}")
    expect(part(page, "best")).to_contain_text("New best")
