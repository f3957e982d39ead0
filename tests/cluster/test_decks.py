"""A deck and its results are the same through every node."""

from support.client import Client
from support.decks import ANIMALS, device_game, new_deck, upload


def test_a_deck_that_one_node_stored_is_dealt_and_counted_by_the_others(cluster):
    first, second, third = cluster.nodes
    maker, pupil = Client(first), Client(second)
    path, deck = new_deck(maker, [[{"picture": upload(maker)}, "Gran"], *ANIMALS])
    assert pupil.http.get(f"/deck-pictures/{deck['pairs'][0][0]['picture']}").is_success
    pupil.post("/records", **device_game(deck, ANIMALS, missed=[1]))
    config = {"deck_id": deck["id"], "grid_cols": 2, "grid_rows": 2}
    table = pupil.post("/tables/create", game="memory_match", config=config)["id"]
    assert Client(third, pupil.token).post(f"/tables/{table}/start")["view"]["total_pairs"] == 2
    assert [each["pair"] for each in maker.get(f"{path}/missed")] == [ANIMALS[1]]
