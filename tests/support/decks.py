"""Decks as a client makes and plays them."""

import io

from PIL import Image

from support.device_games import finished_game
from support.memory import flip

ANIMALS = [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"]]


def words(count):
    return [[f"word {n}", f"词{n}"] for n in range(count)]


def new_deck(client, pairs=ANIMALS, **fields):
    deck = client.post("/decks", **{"name": "Animals", "pairs": pairs} | fields)
    return f"/decks/{deck['id']}", deck


def photo(size=(40, 30), kind="JPEG", **options):
    """Red on the left, and blue on the right."""
    image, file = Image.new("RGB", size, "blue"), io.BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(file, kind, **options)
    return file.getvalue()


def upload(client, content=None):
    reply = client.http.post("/deck-pictures", content=content or photo())
    assert reply.status_code == 200, reply.text
    return reply.json()["id"]


def flips_that_miss(layout, faces, missed):
    """Each card is seen by a blind guess or a match, and the `missed` pairs are then forgotten."""
    places = [[layout.index(face) for face in pair] for pair in faces]
    for index in missed:
        other = places[index - 1][0]
        yield from (places[index][0], other, None, places[index][1], other, None)
    for pair in places:
        yield from pair


def device_game(deck, faces, missed=(), **fields):
    """A body for `POST /records`. `missed` are indexes of `faces`."""

    def play(match):
        for card_id in flips_that_miss(match.record()["config"]["layout"], faces, missed):
            match.tick() if card_id is None else match.act(0, flip(card_id))

    config = {"deck_id": deck["id"], "faces": faces, "grid_cols": len(faces), "grid_rows": 2}
    return finished_game(config=config, play=play, **fields)
