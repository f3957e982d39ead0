import base64
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from cardhall.decks import pairs as pair_rules
from cardhall.store.decks import pictures, store
from support.client import Client, assert_refused
from support.commands import succeeds
from support.decks import ANIMALS, new_deck, photo, upload, words


def picture_reply(client, side):
    return client.http.get(f"/deck-pictures/{side['picture']}")


def with_photo(client):
    return new_deck(client, [[{"picture": upload(client), "label": "Gran"}, "阿嬤"], *ANIMALS])


def test_a_deck_keeps_its_link_through_an_edit_and_only_its_maker_changes_it(ann, bo):
    path, made = new_deck(ann, [[" cafe\u0301  noir", "咖啡"], *ANIMALS], languages=["fr", "zh-TW"])
    assert (made["pairs"][0], made["grid_cols"], made["grid_rows"]) == (["café noir", "咖啡"], 4, 2)
    assert (len(made["id"]), made["revision"], made["play_count"]) == (12, 1, 0)
    assert bo.get(path) == made | {"play_count": None}
    assert (ann.get("/decks"), bo.get("/decks")) == ([ann.get(f"{path}/summary")], [])

    edit = {"name": "Pets", "pairs": [["鱼", "fish"], ["bird", "鸟"], ["cat", "貓"]], "revision": 1}
    for route, body in (("edit", edit), ("delete", {})):
        assert_refused(bo.http.post(f"{path}/{route}", json=body), 403, "not_maker")
    edited = ann.post(f"{path}/edit", **edit)
    assert (edited["id"], edited["revision"], edited["pair_ids"]) == (made["id"], 2, [3, 4, 1])
    assert ann.post(f"{path}/edit", **edit) == edited
    assert_refused(ann.http.post(f"{path}/edit", json=edit | {"name": "B"}), 409, "deck_changed")
    assert bo.get(path)["name"] == "Pets"

    ann.post(f"{path}/delete")
    assert_refused(bo.http.get(path), 404, "deck_not_found")
    assert_refused(ann.http.post(f"{path}/edit", json=edit), 404, "deck_not_found")


def test_requests_that_race_make_one_deck_and_one_edit(ann):
    with ThreadPoolExecutor(3) as threads:
        [path] = set(threads.map(lambda _: new_deck(ann, request_id="once")[0], range(3)))
        edits = [{"name": name, "pairs": ANIMALS, "revision": 1} for name in "abc"]
        replies = threads.map(lambda body: ann.http.post(f"{path}/edit", json=body), edits)
        assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    assert len(ann.get("/decks")) == 1


@pytest.mark.parametrize(
    ("fields", "code", "line"),
    [
        ({"pairs": ANIMALS[:1]}, "deck_too_few", None),
        ({"pairs": words(5001)}, "deck_too_many", None),
        ({"pairs": [*ANIMALS, ["a", " \u200b"]]}, "deck_one_side", 4),
        ({"pairs": [*ANIMALS, ["a", "b" * 81]]}, "deck_too_long", 4),
        ({"pairs": [*ANIMALS, ["a", "b\0"]]}, "deck_encoding", 4),
        ({"pairs": [*ANIMALS, ["a", "cat "]]}, "deck_repeated", 4),
        ({"pairs": [*ANIMALS, ["a", {"picture": "gone"}]]}, "deck_picture", 4),
        ({"pairs": [*ANIMALS, ["a", {"picture": "\0"}]]}, "invalid_request", None),
        ({"grid_cols": 4, "grid_rows": 2}, "invalid_request", None),
        ({"languages": ["en", "<b>"]}, "invalid_request", None),
    ],
)
def test_a_bad_deck_is_refused_with_its_pair(ann, fields, code, line):
    reply = ann.http.post("/decks", json={"name": "", "pairs": ANIMALS} | fields)
    assert_refused(reply, 400, code)
    assert (reply.json()["error"].get("line"), ann.get("/decks")) == (line, [])


def test_each_quota_refuses_and_changes_nothing(ann, monkeypatch):
    monkeypatch.setattr(store, "MOST_DECKS_A_USER", 2)
    monkeypatch.setattr(store, "MOST_PAIRS_A_USER", 8)
    monkeypatch.setattr(pictures, "MOST_PICTURES_A_USER", 3)
    monkeypatch.setattr(pair_rules, "MOST_PICTURES_A_DECK", 2)
    sides = [[{"picture": upload(ann)}, word] for word in "abc"]
    assert_refused(ann.http.post("/deck-pictures", content=photo()), 429, "too_many_pictures")

    def create(pairs):
        return ann.http.post("/decks", json={"name": "", "pairs": pairs})

    assert_refused(create(sides), 429, "too_many_pictures", "a deck")
    path, _ = new_deck(ann, sides[:2])
    assert_refused(ann.http.post(f"{path}/copy"), 429, "too_many_pictures", "a user")
    assert_refused(create(words(7)), 429, "too_many_pairs")
    new_deck(ann, words(6))
    assert_refused(create(words(2)), 429, "too_many_decks")
    assert [each["pair_count"] for each in ann.get("/decks")] == [6, 2]


def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels(ann):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    exif.get_ifd(0x8825)[2] = (25.0, 2.0, 0.0)
    reply = picture_reply(ann, {"picture": upload(ann, photo((2000, 1000), exif=exif))})
    image = Image.open(io.BytesIO(reply.content))
    assert (image.format, image.size, dict(image.getexif())) == ("WEBP", (256, 512), {})
    assert image.getpixel((128, 50))[0] > 200 > image.getpixel((128, 460))[0]
    assert b"Secret" not in reply.content
    assert "private" in reply.headers["cache-control"]
    assert_refused(ann.http.post("/deck-pictures", content=b"<svg/>"), 400, "invalid_image")


def test_a_picture_goes_with_its_pair_deck_or_account_but_a_copy_has_its_own(ann, bo):
    (edited, first), (deleted, second), (kept, third) = (with_photo(ann) for _ in range(3))
    waiting, copy = {"picture": upload(ann)}, bo.post(f"{kept}/copy", request_id="c")
    assert bo.post(f"{kept}/copy", request_id="c") == copy
    image = picture_reply(bo, third["pairs"][0][0]).content
    document = bo.get(f"{kept}/deck.json")
    assert (document["format"], document["pairs"]) == ("cardhall-deck", third["pairs"])
    assert [base64.b64decode(each["image"]) for each in document["pictures"]] == [image]
    [exported] = (each for each in ann.get("/auth/export")["decks"] if each["id"] == third["id"])
    assert exported.items() >= document.items()

    ann.post(f"{edited}/edit", name="", pairs=ANIMALS, revision=1)
    ann.post(f"{deleted}/delete")
    sides = [deck["pairs"][0][0] for deck in (first, second, third)] + [waiting]
    assert [picture_reply(bo, side).status_code for side in sides] == [404, 404, 200, 200]
    ann.post("/auth/delete")
    assert {picture_reply(bo, side).status_code for side in sides} == {404}
    assert_refused(bo.http.get(kept), 404, "deck_not_found")
    assert bo.get(f"/decks/{copy['id']}") == copy
    assert picture_reply(bo, copy["pairs"][0][0]).content == image


def test_a_word_that_is_a_pictures_id_stays_a_word(ann):
    word = upload(ann)
    _, deck = new_deck(ann, [[{"picture": word}, "a"], [word, "b"]])
    assert deck["pairs"][1][0] == word != deck["pairs"][0][0]["picture"]
    assert picture_reply(ann, deck["pairs"][0][0]).status_code == 200


def test_the_largest_deck_reads_back_from_its_csv(ann):
    pairs = [[f"={n}".ljust(80, "词"), f'{n};+"'.ljust(80, "é")] for n in range(5000)]
    path, deck = new_deck(ann, pairs)
    file = ann.http.get(f"{path}/deck.csv")
    assert "attachment" in file.headers["content-disposition"]
    read = ann.http.post("/games/memory_match/read-deck", content=file.content).json()
    assert read["pairs"] == deck["pairs"] == pairs


def test_a_ban_hides_a_deck_and_an_admin_can_delete_it(server, ann, bo):
    path, deck = with_photo(ann)
    bo.post("/auth/register", username="Host", password="jasmine tea")
    succeeds("admin", "add", "Host", *server.where)
    maker, photo_side = f"/admin/users/{deck['maker']['id']}", deck["pairs"][0][0]
    for banned, status in ((True, 404), (False, 200)):
        bo.post(f"{maker}/ban", banned=banned)
        assert bo.http.get(path).status_code == picture_reply(bo, photo_side).status_code == status
        assert [each["id"] for each in bo.get(f"{maker}/decks")] == [deck["id"]]
    assert_refused(bo.http.get(f"{path}/plays"), 403, "not_maker")
    bo.post(f"{path}/delete")
    assert ann.get("/decks") == []


def test_an_old_link_closes_with_the_last_account_that_saved_its_deck(server, ann, bo):
    cy, config = Client(server), {"faces": ANIMALS, "grid_cols": 3, "grid_rows": 2}
    saved = {"game": "memory_match", "name": "Unit 1", "config": config}
    [link] = {f"/rules/{each.post('/rules', **saved)['id']}" for each in (ann, bo)}
    house_rules = ann.post("/rules", game="four_color", name="Ours", config={})
    table = cy.post("/tables/create", game="memory_match", config=config, rules_name="Unit 1")
    bo.post(f"{link}/forget")
    ann.post("/auth/delete")
    assert cy.get(link)["config"] == config
    bo.post("/auth/delete")
    assert_refused(cy.http.get(link), 404, "rules_not_found")
    assert cy.get(f"/rules/{house_rules['id']}") == house_rules
    assert cy.post(f"/tables/{table['id']}/start")["view"]["total_pairs"] == 3
