"""Solo games played out in this process, as a device would send them."""

import uuid

import cardhall


def by_hints(match):
    while match.result is None:
        if match.waiting_for():
            match.act(0, match.hint(0))
        else:
            match.tick()


def finished_game(game="memory_match", config=None, play=by_hints, seed=1, **fields):
    """A body for `POST /records`."""
    asked = {"difficulty": "easy"} if config is None else config
    unseeded = {key: value for key, value in asked.items() if key != "seed"}
    match = cardhall.Match(game, unseeded, seed=asked.get("seed", seed))
    play(match)
    body = {"id": uuid.uuid4().hex, "config": asked, "seed": seed, "record": match.record()}
    return body | {"elapsed_seconds": 12.5} | fields


def memory_game_of(event_count):
    """Won after as many misses as fit in that many events."""

    def play(match):
        layout = match.record()["config"]["layout"]
        miss = 0, next(n for n, face in enumerate(layout) if face != layout[0])
        for _ in range((event_count - len(layout)) // 3):
            for card_id in miss:
                match.act(0, {"action_type": "flip", "action_data": {"card_id": card_id}})
            match.tick()
        for card_id in sorted(range(len(layout)), key=layout.__getitem__):
            match.act(0, {"action_type": "flip", "action_data": {"card_id": card_id}})

    return finished_game(config={"grid_cols": 20, "grid_rows": 20}, play=play)
