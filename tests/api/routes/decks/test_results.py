import csv
import io

import pytest

from support.client import Client, assert_refused
from support.commands import cardhall, succeeds
from support.decks import ANIMALS, device_game, new_deck, upload, words
from support.memory import flip
from support.stored import execute


def rows_of(client, path):
    return list(csv.DictReader(io.StringIO(client.http.get(path).content.decode("utf-8-sig"))))


def counts(client, path):
    return [(each["pair_id"], each["seen"], each["missed"]) for each in client.get(path)]


def table_for(deck, *players):
    config = {"deck_id": deck["id"], "grid_cols": 2, "grid_rows": 2}
    settings = {"game": "memory_match", "pace": "instant", "seats": len(players), "turn_seconds": 0}
    table = "/tables/" + players[0].post("/tables/create", config=config, **settings)["id"]
    for each in players[1:]:
        assert each.post(f"{table}/join")["deck_id"] == deck["id"]
        each.post(f"{table}/ready")
    return table


def play_round(table, *players):
    """Each turns the first card that is down, and then another each time. Gives the record."""
    shown, tries = players[0].get(table), 0
    while not (view := shown["view"])["result"]:
        down = [card["id"] for card in view["cards"] if card["state"] == "face_down"]
        assert all(len(view["cards"][n]) == 4 and not view["cards"][n]["face"] for n in down)
        for card_id in (down[0], down[1 + tries % (len(down) - 1)]):
            shown = players[view["current_player_index"]].act(shown, flip(card_id))
        tries += 1
    return players[0].get(f"{table}/rounds/{shown['round_number']}/record")


def test_a_devices_games_reach_the_maker_alone_and_go_with_their_player(server, ann, bo):
    (path, deck), cy = new_deck(ann), Client(server, name="Cy")
    game = device_game(deck, ANIMALS, missed=[1])
    bo.post("/records", **game)
    bo.post("/records", **game)
    ann.post(f"{path}/edit", name="", pairs=[["hound", "狗"], ANIMALS[0], ["a", "b"]], revision=1)
    cy.post("/records", **device_game(deck, ANIMALS, missed=[1], hint_used=True))

    latest, first = ann.get(f"{path}/plays")
    assert (latest["user"]["username"], latest["helped"]) == ("Cy", True)
    expected = {"moves": 5, "seconds": 12.5, "pairs": 3, "matched": 3, "cleared": True}
    assert first.items() >= (expected | {"helped": False, "missed": [["hound", "狗"]]}).items()
    assert ann.get(f"{path}/plays?before={latest['number']}") == [first]
    assert counts(ann, f"{path}/missed") == [(1, 2, 2)]
    assert counts(bo, f"{path}/progress") == [(0, 1, 0), (1, 1, 1)]
    assert ann.get(f"{path}/progress") == ann.get(f"{path}/missed?offset=1") == []
    row = rows_of(ann, f"{path}/plays.csv")[1]
    assert (row["player"], row["moves"], row["missed"]) == ("'=Bo", "5", "hound / 狗")
    missed = {"front": "hound", "back": "狗", "seen": "2", "missed": "2"}
    assert rows_of(ann, f"{path}/missed.csv") == [missed]
    for route in ("plays", "missed", "plays.csv", "missed.csv"):
        assert_refused(bo.http.get(f"{path}/{route}"), 403, "not_maker")
    [exported] = bo.get("/auth/export")["decks_played"]
    assert (len(exported["plays"]), exported["progress"]) == (1, bo.get(f"{path}/progress"))

    bo.post("/auth/delete")
    assert (ann.get(f"{path}/plays"), ann.get(path)["play_count"]) == ([latest], 1)
    assert counts(ann, f"{path}/missed") == [(1, 1, 1)]
    ann.post(f"{path}/delete")
    cy.post("/records", **device_game(deck, ANIMALS))
    assert len(cy.get("/history")) == 2


def test_a_round_that_does_not_name_the_deck_tells_its_maker_nothing(ann, bo):
    path, _ = new_deck(ann)
    config = {"faces": ANIMALS[:2], "grid_cols": 2, "grid_rows": 2}
    made = bo.post("/tables/create", game="memory_match", config=config, pace="instant")
    assert bo.post(f"/tables/{made['id']}/start")["deck_id"] is None
    play_round(f"/tables/{made['id']}", bo)
    assert ann.get(f"{path}/plays") == []


def test_a_table_draws_from_the_largest_deck_round_after_round(server, ann, bo):
    path, deck = new_deck(ann, pairs := words(5000), languages=["en", "zh"])
    bo.post("/records", **device_game(deck, pairs[7:9], missed=[1]))
    table = table_for(deck, ann, bo)
    ann.post(f"{table}/start")
    first = play_round(table, ann, bo)["config"]
    assert (pairs[8] in first["faces"], pairs[7] in first["faces"]) == (True, False)
    plays = ann.get(f"{path}/plays")[:2]
    assert ([each["seats"] for each in plays], sum(each["matched"] for each in plays)) == (
        [2, 2],
        2,
    )

    photo = upload(ann)
    now = [[{"picture": photo, "label": "Gran"}, "阿嬤"], ANIMALS[0]]
    ann.post(f"{path}/edit", name="", pairs=now, languages=["en", "zh"], revision=1)
    ann.post(f"{table}/ready")
    assert photo not in str(bo.post(f"{table}/ready"))
    assert play_round(table, ann, bo)["config"]["pictures"] == {photo: "Gran"}
    cards = {card["face"]: card for card in bo.get(table)["view"]["cards"]}
    assert (cards[photo]["picture"], cards["阿嬤"]["language"]) == ({"label": "Gran"}, "zh")
    assert len(bo.get(f"{path}/progress")) == 2

    waiting = table_for(deck, bo)
    ann.post(f"{path}/delete")
    ann.post(f"{table}/ready")
    assert bo.post(f"{table}/ready")["status"] == "finished"
    config = {"config": {"deck_id": deck["id"]}}
    for route, body in (
        (f"{waiting}/start", {}),
        (f"{waiting}/rules", config),
        ("/tables/create", config | {"game": "memory_match"}),
    ):
        assert_refused(bo.http.post(route, json=body), 404, "deck_not_found")
    assert "Each agrees" in succeeds("audit", *server.where)


@pytest.mark.slow
def test_an_audit_names_a_deck_whose_totals_differ(server, ann, bo, tmp_path):
    (_, deck), leaver = new_deck(ann), Client(server)
    bo.post("/records", **device_game(deck, ANIMALS[:2], missed=[1]))
    leaver.post("/records", **device_game(deck, ANIMALS, missed=[2]))
    leaver.post("/auth/delete")
    assert "Each agrees" in succeeds("audit", *server.where)

    succeeds("backup", sound := tmp_path / "sound.db", *server.where)
    totals = f"Deck {deck['id']}: its totals are not the sum of its players' counts."
    plays = f"Deck {deck['id']}: its count of plays is not the number that it has."
    for edit, fault in {
        "UPDATE deck_totals SET missed = missed + 1": totals,
        "DELETE FROM deck_totals": totals,
        "DELETE FROM deck_plays": plays,
    }.items():
        (edited := tmp_path / "edited.db").write_bytes(sound.read_bytes())
        execute(edited, f"{edit} WHERE deck_id = '{deck['id']}'")
        run = cardhall("audit", edited)
        assert (run.exit_code, run.stdout.splitlines()) == (1, [fault])
