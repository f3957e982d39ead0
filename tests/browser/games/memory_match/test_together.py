"""Memory with other seats, and decks that pass between people."""

import subprocess
import sys
from pathlib import Path

from browser.drivers.memory_match import WORDY_PAIRS, card, cards, clear_board, played, turn
from browser.drivers.page import part, press, store, visit
from browser.drivers.tables import sit_at
from playwright.sync_api import expect

from support.client import Client
from support.spreadsheets import xlsx


def test_two_people_take_turns_at_a_table_from_the_lobby(page, new_phone, server):
    visit(page, Client(server, name="Ann"), "/lobby")
    part(page, "new-table").tap()
    for choice in ("Memory", "2 players", "Numbers", "4×3"):
        page.get_by_role("radio", name=choice).tap()
    press(page, "Open the table")
    page.wait_for_url("**/t/*")
    table = page.url.rpartition("/")[2]
    bob, other = Client(server, name="Bob"), new_phone()
    bob.post(f"/tables/{table}/join")
    bob.post(f"/tables/{table}/ready")
    visit(other, bob, f"/t/{table}")
    press(page, "Start the game")

    expect(part(page, "prompt")).to_have_text("Your turn")
    expect(part(other, "prompt")).to_have_text("Ann is playing")
    card(other, 11).tap()  # Out of turn, so nothing happens.
    turn(page, 0)
    expect(part(other, "commentary")).to_contain_text("Ann turns")
    expect(cards(other, "face_down")).to_have_count(11)

    # Ann goes on until she misses. She may be lucky, but not five times running.
    for card_id in range(1, 10):
        turn(page, card_id)
        if card_id % 2 and cards(page, "matched").count() <= card_id:
            break
    expect(part(other, "prompt")).to_have_text("Your turn")
    expect(part(other, "found")).to_have_text([str(card_id // 2), "0"])
    turn(other, 11)
    expect(card(page, 11)).to_have_attribute("data-state", "face_up")


def test_a_game_against_a_bot_is_one_tap_from_the_set_up(page, server):
    store(page, "memory.opponent", "hard")
    page.goto(f"{server.url}/memory")
    part(page, "deal-memory").tap()
    expect(part(page, "state").filter(has_text="Hard")).to_be_visible()
    expect(part(page, "prompt")).to_have_text("Your turn")


def test_a_round_is_won_listed_and_replayed(page, server):
    match = played(1, seats=2, layout=list("ABAB"))
    staged = sit_at(page, server, match, ["Ann", None])
    turn(page, 2)
    expect(part(page, "result").get_by_role("heading")).to_have_text("You win!")
    page.goto(f"{server.url}/t/{staged.table_id}/rounds")
    expect(part(page, "past-round")).to_contain_text("Ann wins")
    part(page, "past-round").tap()
    expect(cards(page, "face_down")).to_have_count(4)
    press(page, "Next move")
    expect(part(page, "move")).to_have_text("Ann turns B. Row 1, column 2.")
    press(page, "To the result")
    expect(cards(page, "matched")).to_have_count(4)


def test_a_deck_is_pasted_edited_exported_shared_and_played(page, new_phone, server, tmp_path):
    page.goto(f"{server.url}/memory")
    part(page, "new-deck").tap()
    page.get_by_label("Paste a list").fill("Unit 3\n猫\tcat\n狗\tdog\n\n鸟\tbird\n")
    part(page, "read-list").tap()
    expect(part(page, "skipped")).to_contain_text("Line 1: A title")
    press(page, "Add 3 pairs")

    press(page, "Remove pair 3", "Add a pair")
    page.get_by_label("Pair 3, first card").fill("=1+1")
    page.get_by_label("Pair 3, second card").fill(" cat")
    expect(part(page, "fault").last).to_contain_text("Pair 1 has the same card")
    expect(part(page, "share-deck")).to_be_disabled()
    page.get_by_label("Pair 3, second card").fill('two, "2"')
    page.get_by_label("Deck name").fill("<i>Pets</i>")
    page.get_by_role("radio", name="1 s").tap()
    pairs = {"猫": "cat", "狗": "dog", "=1+1": 'two, "2"'}

    with page.expect_download() as download:
        press(page, "Export", "Words for a spreadsheet (CSV)")
    download.value.save_as(exported := tmp_path / "pets.csv")
    assert '"\'=1+1"' in exported.read_text("utf-8-sig")
    command = [Path(sys.executable).with_name("cardhall"), "deck", exported]
    printed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert dict(line.split("\t") for line in printed.splitlines()) == pairs

    part(page, "share-deck").tap()
    expect(part(page, "qr")).to_be_visible()
    pupil = new_phone()
    pupil.goto(part(page, "link").input_value())
    expect(pupil.get_by_role("heading", level=2)).to_have_text("<i>Pets</i>")
    press(pupil, "Copy")
    expect(part(pupil, "save-state")).to_have_text("Saved.")
    press(pupil, "Back")
    expect(pupil).to_have_url(f"{server.url}/memory/my-decks")  # Or the same button is tapped.
    press(pupil, "Back")
    pupil.get_by_role("radio", name="<i>Pets</i> (copy)").tap()
    part(pupil, "deal-memory").tap()
    expect(cards(pupil, "face_down")).to_have_count(6)
    clear_board(pupil, pairs | {back: front for front, back in pairs.items()})
    press(pupil, "Other cards")
    expect(part(pupil, "best")).to_contain_text("Best:")


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    part(page, "list-file").set_input_files(file)


def test_each_guess_about_an_upload_can_be_corrected_in_its_preview(page, server, complaints):
    first_pair = part(page, "read-pairs").get_by_role("listitem").first.locator("bdi")
    visit(page, maker := Client(server), "/memory/decks")
    upload(page, "notes.docx", b"PK\x03\x04")
    expect(part(page, "refusal")).to_contain_text("That file cannot be read.")
    complaints.excuse_refusals(400)

    upload(page, "thai.txt", "Thai~Mine\nแมว~cat\nปลา~fish\nนก~cat".encode("cp874"))
    page.get_by_label("Encoding").select_option("cp874")
    page.get_by_label("Between the sides").select_option(label="Something else")
    page.get_by_label("Type what stands").fill("~")
    page.keyboard.press("Enter")
    page.get_by_role("switch", name="The first row is headings").tap()
    expect(first_pair).to_have_text(["แมว", "cat"])
    expect(part(page, "skipped")).to_contain_text("Line 4: Line 2 has the same card")
    press(page, "Close")

    words = [(n, f"字{n}", f"zì {n}", f"word number {n}") for n in range(5000)]
    upload(page, "第三课.xlsx", xlsx(Pets=[("猫", "cat"), ("狗", "dog")], All=words))
    page.get_by_label("Sheet").select_option("All")
    page.get_by_label("Second card").select_option("4")
    expect(first_pair).to_have_text(["字0", "word number 0"])
    expect(part(page, "unused-columns")).to_contain_text("3. zì 0")
    press(page, "Add 5000 pairs")
    page.get_by_label("Find among 5000 pairs").fill("字4999")
    page.get_by_label("Pair 5000, second card").fill("the last")
    page.reload()
    expect(page.get_by_label("Deck name")).to_have_value("第三课")
    press(page, "Save")
    expect(part(page, "save-state")).to_have_text("Saved.")
    kept = maker.get(f"/decks/{maker.get('/decks')[0]['id']}")["pairs"]
    assert (len(kept), kept[-1]) == (5000, ["字4999", "the last"])
    part(page, "play-deck").tap()
    expect(cards(page, "face_down")).to_have_count(12)


def test_long_text_stays_on_its_card(page, server):
    sit_at(page, server, played(0, faces=WORDY_PAIRS, difficulty="easy"), ["Ann"])
    expect(page.locator(".fitted[style*=scale]")).to_have_count(12)
    spilled = page.locator(".fitted").evaluate_all(
        """all => all.filter(text => {
            const [inner, outer] = [text, text.parentNode].map(e => e.getBoundingClientRect())
            return text.scrollWidth > text.clientWidth
                || inner.width > outer.width + 1 || inner.height > outer.height + 1
        }).map(text => text.textContent)"""
    )
    assert spilled == []
