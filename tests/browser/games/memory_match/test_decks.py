"""Decks that are stored, shared, edited on two devices and played with no network."""

import io
import json

from browser.drivers.decks import VOICES, photo, picture_side, private_keys, win
from browser.drivers.looks import Look, in_each
from browser.drivers.memory_match import GAME_NAME, card, cards
from browser.drivers.offline import allow_worker, await_copy, forget_downloads
from browser.drivers.page import button, part, press, visit
from browser.drivers.people import PASSWORD, admin_of, member, on_another_device
from browser.screens import catalogue
from PIL import Image
from playwright.sync_api import expect

from support.client import Client
from support.waiting import eventually


def jpeg(name, content):
    return {"name": name, "mimeType": "image/jpeg", "buffer": content}


def downloaded(page, within, name):
    with page.expect_download() as download:
        button(within, name).tap()
    return download.value.path().read_bytes()


def test_a_deck_of_photos_and_words_is_learnt_offline_and_its_maker_sees_how(
    page, new_phone, server, complaints
):
    teacher = Client(server, name="Ms Wu")
    visit(page, teacher, "/memory/decks")
    page.get_by_label("Paste a list").fill("猫,cat\n狗,dog\n鸟,bird")
    press(page, "Read this list", "Add 3 pairs", "Add photos")
    with page.expect_file_chooser() as chooser:
        press(page, "Match each photo with a name")
    chooser.value.set_files([jpeg("1.jpg", photo(0, (1500, 2000))), jpeg("torn.jpg", b"torn")])
    expect(part(page, "unreadable")).to_contain_text("torn.jpg")
    page.get_by_label("Pair 4, second card").fill("Gran")
    page.get_by_label("Language of card 1").select_option("zh-CN")
    page.get_by_label("Language of card 2").select_option("en-GB")
    page.get_by_role("radio", name="2×2").tap()
    with page.expect_request("**/deck-pictures") as upload:
        part(page, "share-deck").tap()
    expect(part(page, "qr")).to_be_visible()
    link = part(page, "link").input_value()
    [summary] = teacher.get("/decks")
    assert link.endswith(f"/d/{summary['id']}")
    assert int(upload.value.all_headers()["content-length"]) < 30_000
    side = teacher.get(f"/decks/{summary['id']}")["pairs"][3][0]
    stored = teacher.http.get(f"/deck-pictures/{side['picture']}").content
    assert (side["label"], Image.open(io.BytesIO(stored)).size) == ("Gran", (384, 512))

    tom, pupil = Client(server, name="Tom"), new_phone()
    allow_worker(pupil)
    pupil.add_init_script(VOICES)
    visit(pupil, tom, f"/d/{summary['id']}")
    expect(part(pupil, "results-notice")).to_contain_text("Ms Wu made this deck, and will see")
    expect(part(pupil, "no-voice")).to_contain_text("普通话")
    press(pupil, "猫", "cat")
    assert pupil.evaluate("spoken.splice(0)") == [["cat", "en-US"]]
    pupil.get_by_role("switch", name="Speak each word").tap()
    expect(part(pupil, "photo")).to_be_visible()

    await_copy(pupil)
    forget_downloads(pupil)
    pupil.context.set_offline(True)
    pupil.reload()
    expect(part(pupil, "photo").locator("img").last).to_have_js_property("naturalWidth", 384)
    part(pupil, "play-deck").tap()
    first = win(pupil, (0, 0), (1, 0), (0, 1), (1, 1))
    assert {word for word, _ in pupil.evaluate("spoken")} == {back for _, back in first}
    expect(pupil.locator("[data-id] [lang=en-GB]")).to_have_count(2)
    press(pupil, "Play again")
    expect(cards(pupil, "face_down")).to_have_count(4)
    second = win(pupil)
    # The missed pair comes back, beside one that is new. Then the last unseen one comes.
    assert first[0] in second
    assert first[1] not in second
    press(pupil, "Play again")
    expect(cards(pupil, "face_down")).to_have_count(4)
    assert len({back for _, back in first + second + win(pupil)}) == 4
    press(pupil, "Other cards")
    expect(part(pupil, "results-notice")).to_contain_text("Ms Wu")

    pupil.context.set_offline(False)
    pupil.reload()
    eventually(lambda: len(teacher.get(f"/decks/{summary['id']}/plays")) == 3)
    rounds = [f"{table['id']}/rounds/1" for table in tom.get("/history")]
    shown = next(r for r in rounds if side["picture"] in str(tom.get(f"/tables/{r}/record")))
    pupil.goto(f"{server.url}/t/{shown}")
    press(pupil, "To the result")
    expect(part(pupil.get_by_role("img", name="Gran, matched"), "photo")).to_be_visible()
    page.goto(link)
    press(page, "Results")
    expect(part(page, "play")).to_have_count(3)
    expect(part(page, "play").last).to_contain_text("Tom")
    expect(part(page, "play").last).to_contain_text("4 moves")
    expect(part(page, "most-missed").get_by_role("listitem")).to_contain_text([first[0][1]])
    assert downloaded(page, part(page, "plays"), "Download (CSV)").count(b"Tom") == 3

    press(page, "Back", "Export")
    whole = downloaded(page, page, "The whole deck, with any photos (JSON)")
    press(page, "Delete this deck", "Delete it")
    expect(page.get_by_text("You have no decks yet")).to_be_visible()
    pupil.goto(f"{server.url}/memory")
    eventually(lambda: all(key.endswith("/chosen") for key in private_keys(pupil)))
    expect(pupil.get_by_role("radio", name="Emoji")).to_be_checked()
    expect(part(pupil, "all-decks")).to_have_count(0)

    file = {"name": "deck.json", "mimeType": "application/json", "buffer": whole}
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Save")
    expect(part(page, "save-state")).to_have_text("Saved.")
    assert [(deck["pair_count"], deck["picture_count"]) for deck in teacher.get("/decks")] == [
        (4, 1)
    ]
    complaints.excuse_lost_requests()
    complaints.excuse_refusals(404)


def test_a_deck_from_an_earlier_release_is_edited_on_two_devices_and_leaves_with_its_maker(
    page, new_phone, server, complaints
):
    maker = member(server, "Deck maker")
    pairs = [["猫", "cat"], ["狗", "dog"], ["鸟", "bird"]]
    old = [{"id": "unit-3", "name": "Pets", "config": {"faces": pairs, "flip_back_delay_ms": 5000}}]
    visit(page, maker, "/api/health")
    for key, value in {"memory.decks": old, "memory.faces": "unit-3"}.items():
        page.evaluate(f"text => localStorage['cardhall.{key}'] = text", json.dumps(value))
    with page.expect_response(lambda reply: reply.url.endswith("/progress")):
        page.goto(f"{server.url}/memory")
    expect(page.get_by_role("radio", name="Pets")).to_be_checked()
    [deck] = maker.get("/decks")
    assert deck["flip_back_delay_ms"] == 5000
    page.goto(f"{server.url}/memory/decks/unit-3")
    page.get_by_label("Pair 1, second card").fill("kitten")
    page.route("**/api/**", lambda route: route.abort())
    press(page, "Save")
    expect(part(page, "save-state")).to_contain_text("will be saved when the server can be reached")

    tablet = new_phone()
    visit(tablet, on_another_device(maker, "Tablet"), "/memory/my-decks")
    part(tablet, "deck-row").tap()
    press(tablet, "Edit", "Remove pair 2", "Add photos")
    with tablet.expect_file_chooser() as chooser:
        press(tablet, "Match each photo with itself")
    chooser.value.set_files([jpeg(f"{n}.jpg", photo(n)) for n in range(2)])
    press(tablet, "Pair 4, first card: Photo 4")
    tablet.get_by_label("Who or what is in it").fill("Gran")
    press(tablet, "Close", "Save")
    expect(part(tablet, "save-state")).to_have_text("Saved.")

    page.reload()
    expect(page.get_by_label("Pair 1, second card")).to_have_value("kitten")
    page.unroute("**/api/**")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("both sets of changes")
    expect(part(page, "save-state")).to_have_text("Saved.")
    expect(button(page, "Pair 4, second card: Gran")).to_be_visible()
    assert maker.get(f"/decks/{deck['id']}")["pairs"][:2] == [["猫", "kitten"], ["鸟", "bird"]]
    assert len(maker.get("/decks")) == 1

    page.goto(f"{server.url}/account")
    assert private_keys(page)
    press(page, "Sign out")
    button(page.get_by_role("dialog"), "Sign out").tap()
    part(page, "name-gate").wait_for()
    eventually(lambda: private_keys(page) == [])
    assert "kitten" not in page.evaluate("JSON.stringify(localStorage)")

    tablet.goto(f"{server.url}/account")
    press(tablet, "Delete my account")
    tablet.get_by_label("Password", exact=True).fill(PASSWORD)
    tablet.get_by_role("dialog").locator("[type=submit]").tap()
    tablet.wait_for_url(f"{server.url}/")
    assert private_keys(tablet) == []
    complaints.excuse_lost_requests()
    complaints.excuse_refusals(401, 409)


def test_a_stranger_plays_a_new_deck_at_once_with_no_indexed_db(page, server):
    page.add_init_script("Object.defineProperty(self, 'indexedDB', { get() { throw 'blocked' } })")
    page.goto(f"{server.url}/memory/decks")
    press(page, "Add photos")
    with page.expect_file_chooser() as chooser:
        press(page, "Match each photo with itself")
    chooser.value.set_files([jpeg(f"{n}.jpg", photo(n)) for n in range(2)])
    part(page, "play-deck").tap()
    win(page)
    expect(part(page, "photo")).to_have_count(4)
    page.go_back()
    expect(part(page, "save-state")).to_have_text("Saved.")


def test_everyone_at_a_table_is_told_and_has_the_photos_before_a_flip(
    page, new_phone, server, complaints
):
    maker, bob = Client(server, name="Gran"), Client(server, name="Bob")
    sides = [picture_side(maker, n, f"Cousin {n}") for n in range(3)]
    pairs = [[side, side] for side in sides]
    deck = maker.post("/decks", name="Cousins", pairs=pairs, grid_cols=2, grid_rows=2)
    fetched = []
    page.on("request", lambda sent: "/deck-pictures/" in sent.url and fetched.append(sent.url))
    visit(page, Client(server), f"/d/{deck['id']}")
    press(page, "With friends")
    page.get_by_role("radio", name="2 players").tap()
    press(page, "Open the table")
    expect(part(page, "waiting-room").locator("[data-test=results-notice]")).to_contain_text("Gran")
    table = page.url.rpartition("/")[2]
    bob.post(f"/tables/{table}/join")
    assert bob.post(f"/tables/{table}/ready")["game"] == GAME_NAME
    press(page, "Start the game")
    card(page, 0).tap()
    expect(part(card(page, 0), "photo")).to_be_visible()
    expect(part(page, "commentary")).to_contain_text("Cousin")
    expect(part(page, "results-notice")).to_have_count(0)
    assert sorted(url.rpartition("/")[2] for url in fetched) == sorted(s["picture"] for s in sides)

    late = new_phone()
    visit(late, bob, f"/t/{table}")
    expect(part(late, "results-notice")).to_contain_text("Gran will see your name and results")

    admin = new_phone()
    visit(admin, admin_of(server), f"/d/{deck['id']}")
    press(admin, "Delete this deck", "Delete it")
    admin.wait_for_url("**/my-decks")
    watcher = new_phone()
    with watcher.expect_response(f"**/decks/{deck['id']}"):
        visit(watcher, Client(server), f"/t/{table}")
    expect(part(card(watcher, 0), "no-photo")).to_contain_text("Cousin")
    watcher.close()
    complaints.excuse_refusals(404)


def test_a_cameras_photo_is_stored_upright_and_is_renamed_with_its_word(page, server):
    maker, exif, file = Client(server), Image.Exif(), io.BytesIO()
    exif.update({0x0112: 6, 0x010F: "Gran's phone"})
    sideways = Image.new("RGB", (4000, 3000), "blue")
    sideways.paste("red", (0, 0, 2000, 3000))
    sideways.save(file, "JPEG", exif=exif)
    deck = maker.post("/decks", name="Family", pairs=[["猫", "cat"], ["狗", "dog"]])
    visit(page, maker, f"/memory/decks/{deck['id']}")
    press(page, "Add photos")
    with page.expect_file_chooser() as chooser:
        press(page, "Match each photo with a name")
    chooser.value.set_files([jpeg("1.jpg", file.getvalue())])
    for name in ("Grna", "Gran"):
        page.get_by_label("Pair 3, second card").fill(name)
        press(page, "Save")
        expect(part(page, "save-state")).to_have_text("Saved.")
    side, word = maker.get(f"/decks/{deck['id']}")["pairs"][2]
    assert side["label"] == word == "Gran"
    stored = Image.open(io.BytesIO(maker.http.get(f"/deck-pictures/{side['picture']}").content))
    assert (stored.size, dict(stored.getexif())) == ((384, 512), {})
    assert stored.getpixel((192, 10))[0] > 200


def test_large_type_leaves_the_notice_and_the_next_step_in_sight(page, server):
    catalogue.ALL["deck_waiting_room"](page, server)
    for _ in in_each(page, [Look("en", "large", size) for size in ((640, 360), (360, 640))]):
        for name in ("results-notice", "next-step"):
            expect(part(page, name)).to_be_in_viewport(ratio=1)
