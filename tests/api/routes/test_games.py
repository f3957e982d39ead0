import pytest

from support.client import Client, assert_refused
from support.memory import flip

READ = "/games/memory_match/read-deck"


def test_a_file_is_read_shared_by_its_id_and_played(ann):
    deck = ann.http.post(READ, content="中文;英文\n猫;cat\n狗;dog\n".encode("gb18030")).json()
    assert deck["skipped"] == [{"line": 1, "text": "中文 英文", "reason": "header"}]
    config = {"faces": deck["pairs"], "grid_cols": 2, "grid_rows": 2}
    saved = ann.post("/rules", game="memory_match", name="动物", config=config)
    pupil = Client(ann.server)
    assert pupil.get(f"/rules/{saved['id']}") == saved
    table = pupil.post("/tables/create", game="memory_match", config=config, pace="instant")["id"]
    snapshot = pupil.post(f"/tables/{table}/start")
    assert not [face for face in ("猫", "cat", "狗", "dog") if face in str(snapshot)]
    while not snapshot["view"]["result"]:
        snapshot = pupil.act(snapshot, pupil.get(f"/tables/{table}/hint"))
    assert pupil.get(f"/tables/{table}/rounds/1/replay")["frames"][-1]["view"]["result"]["won"]
    assert pupil.post(f"/tables/{table}/restart")["view"]["result"] is None


def test_a_best_result_is_kept_on_the_account(ann):
    table = ann.post("/tables/create", game="memory_match", config={"grid_cols": 2, "grid_rows": 1})
    won = ann.act(ann.act(ann.post(f"/tables/{table['id']}/start"), flip(0)), flip(1))
    [best], [played] = ann.get("/bests"), ann.get(f"/tables/{table['id']}/rounds")
    assert (best["variant"], best["cost"]) == (won["variant"], 1)
    assert best["seconds"] == played["elapsed_seconds"] == won["elapsed_seconds"]


@pytest.mark.parametrize(
    ("game", "config", "variant"),
    [
        ("memory_match", {"grid_cols": 4, "grid_rows": 4}, "4x4, groups of 2"),
        (
            "memory_match",
            {"grid_cols": 4, "grid_rows": 4, "theme": "fruit", "time_limit_seconds": 90},
            "4x4, groups of 2, timed 90 s, fruit",
        ),
        (
            "memory_match",
            {"grid_cols": 2, "grid_rows": 1, "faces": [["猫", "cat"]], "flip_back_delay_ms": 2000},
            "2x1, groups of 2, own deck, 2000 ms",
        ),
        ("tray_match", {"difficulty": "easy", "mode": "color_shape"}, "easy, color_shape"),
        ("tray_match", {"difficulty": "easy", "seed": "day-1"}, None),
    ],
)
def test_a_variant_is_named_before_the_deal_as_the_table_names_it(ann, game, config, variant):
    assert ann.post(f"/games/{game}/variant", config=config) == {"variant": variant}
    table = ann.post("/tables/create", game=game, config=config)["id"]
    assert ann.post(f"/tables/{table}/start")["variant"] == variant


def test_an_unranked_game_has_no_variant_and_a_bad_config_is_refused(ann):
    assert ann.post("/games/four_color/variant", config={}) == {"variant": None}
    reply = ann.http.post("/games/memory_match/variant", json={"config": {"grid_cols": -1}})
    assert_refused(reply, 400, "invalid_config")


def test_a_bad_file_is_refused_with_its_line(ann):
    reply = ann.http.post(READ, content=b"x,1\ny,1")
    assert_refused(reply, 400, "deck_repeated")
    assert reply.json()["error"]["line"] == 2
    assert_refused(ann.http.post(f"{READ}?encoding=utf-7", content=b"x,1"), 400, "deck_encoding")
    assert_refused(ann.http.post("/games/four_color/read-deck"), 400, "invalid_config")
    assert_refused(ann.http.post(READ, content=bytes(2**21 + 1)), 413, "body_too_large")


def test_rules_that_cannot_be_played_are_not_saved(ann):
    body = {"game": "memory_match", "name": "", "config": {"faces": ["A", "A"]}}
    assert_refused(ann.http.post("/rules", json=body), 400, "invalid_config")
    assert_refused(ann.http.get("/rules/none"), 404, "rules_not_found")


@pytest.mark.parametrize("fixed", [{"layout": list("ABAB")}, {"seed": 7}])
def test_only_a_lone_player_may_fix_the_deal(ann, fixed):
    body = {"game": "memory_match", "config": fixed}
    assert_refused(ann.http.post("/tables/create", json=body | {"seats": 2}), 400, "invalid_config")
    started = [
        ann.post(f"/tables/{ann.post('/tables/create', **body)['id']}/start") for _ in range(2)
    ]
    first, second = (ann.act(snapshot, flip(0)) for snapshot in started)
    assert (first["view"], first["variant"]) == (second["view"], None)
