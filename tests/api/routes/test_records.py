"""Solo games that a device finished, and sends afterwards."""

import copy
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardhall
from cardhall.engine.deal_commitment import prove
from cardhall.tables.scheduling.due import MOST_EVENTS
from support.client import Client, assert_refused
from support.commands import succeeds
from support.device_games import by_hints, finished_game, memory_game_of
from support.stored import contents

DAY = 24 * 3600
SHUFFLE, UNDO = {"action_type": "shuffle"}, {"action_type": "undo"}


def with_a_shuffle(match):
    match.act(0, SHUFFLE)
    by_hints(match)


def send(client, body):
    return "/tables/" + client.post("/records", **body)["table_id"]


def test_a_game_becomes_history_a_replay_and_a_best_and_goes_with_its_player(server):
    ann, yesterday = Client(server), time.time() - DAY
    body = finished_game("tray_match", play=with_a_shuffle, finished_at=yesterday, name="On a bus")
    table = send(ann, body)

    record = ann.get(f"{table}/rounds/1/record")
    assert record == body["record"] | {"elapsed_seconds": 12.5, "on_device": True}
    assert cardhall.replay(record).record() == record
    assert ann.get(f"{table}/rounds/1/replay")["frames"][-1]["view"]["result"] == {"won": True}
    best = {"game": "tray_match", "variant": "easy", "cost": 1, "seconds": 12.5}
    assert ann.get("/bests") == [best]
    [past], [played], shown = ann.get("/history"), ann.get(f"{table}/rounds"), ann.get(table)
    assert past["device_round"] == {"result": {"won": True}, "elapsed_seconds": 12.5}
    assert (past["name"], past["is_private"]) == ("On a bus", True)
    assert past["created_at"] == pytest.approx(yesterday, abs=1)
    assert played["on_device"] is True
    assert (shown["status"], shown["deal"], shown["elapsed_seconds"]) == ("finished", None, 12.5)
    assert ann.get("/lobby")["mine"] == []
    [exported] = ann.get("/auth/export")["tables"]
    assert exported["records"] == [record]
    assert [(own["won"], own["hint_used"]) for own in exported["own_rounds"]] == [(True, False)]
    succeeds("audit", "--data", server.data_dir)

    assert "On a bus" in str(contents(server.data_dir / "cardhall.db"))
    ann.post("/auth/delete")
    assert "On a bus" not in str(contents(server.data_dir / "cardhall.db"))
    assert_refused(Client(server).http.get(table), 404, "table_not_found")


def test_a_restart_there_is_an_ordinary_round_and_the_first_stays_the_devices(ann):
    body = finished_game(config={"grid_cols": 2, "grid_rows": 1})
    table = send(ann, body)
    shown = ann.post(f"{table}/restart")
    for _ in range(2):
        shown = ann.act(shown, shown["view"]["legal_actions"][0])
    assert send(ann, body) == table
    assert [each["on_device"] for each in ann.get(f"{table}/rounds")] == [False, True]
    assert ann.get(f"{table}/rounds/2/record").keys() & {"proof", "on_device"} == {"proof"}
    assert [each["device_round"] for each in ann.get("/history")] == [None]


@pytest.mark.parametrize("pace", ["natural", "instant"])
def test_a_result_is_ranked_under_the_variant_that_a_table_gives(ann, pace):
    table = ann.post(
        "/tables/create", game="memory_match", config={"difficulty": "easy"}, pace=pace
    )
    variant = ann.post(f"/tables/{table['id']}/start")["variant"]
    for seconds in (30, 10, 20):
        send(ann, finished_game(pace=pace, elapsed_seconds=seconds))
    [best] = ann.get("/bests")
    assert (best["variant"], best["seconds"]) == (variant, 10)


def test_a_game_that_does_not_count_is_kept_but_not_ranked(ann):
    level = finished_game("tray_match")["record"]["config"]
    bodies = [
        finished_game(hint_used=True),
        finished_game(assisted=True),
        finished_game(config=finished_game()["record"]["config"]),
        finished_game("tray_match", level),
        finished_game("tray_match", {"difficulty": "easy", "seed": "day-2025-01-01"}),
        finished_game("tray_match", play=lambda match: match.act(0, {"action_type": "give_up"})),
    ]
    for body in bodies:
        send(ann, body)
    assert ann.get("/bests") == []
    own = [table["own_rounds"][0] for table in ann.get("/auth/export")["tables"]]
    assert sorted(each["hint_used"] for each in own) == [False] * 5 + [True]


def test_it_is_stored_once_however_it_is_sent(ann, shared_server):
    body, devices = finished_game(), [Client(shared_server, ann.token) for _ in range(4)]
    with ThreadPoolExecutor() as threads:
        [table] = set(threads.map(lambda device: send(device, body), devices))
    assert send(ann, body) == table
    other = finished_game(seed=2, id=body["id"])
    assert_refused(ann.http.post("/records", json=other), 409, "record_id_reused")
    assert len(ann.get("/history")) == 1
    assert send(Client(shared_server), body) != table


def test_games_with_a_wrong_or_equal_time_are_all_listed(ann):
    now, body = time.time(), finished_game(config={"grid_cols": 2, "grid_rows": 1})
    times = [0, now + DAY, None, *[now - DAY] * 52]
    for number, finished_at in enumerate(times):
        send(ann, body | {"id": f"{number:016}", "finished_at": finished_at})
    first = ann.get("/history")
    listed = first + ann.get(f"/history?before={first[-1]['created_at']}")
    assert [round((now - each["created_at"]) / DAY) for each in listed] == [0] * 3 + [1] * 52


def changed(body, **fields):
    return body | {"record": body["record"] | fields}


def test_a_record_that_does_not_hold_is_refused_with_its_cause(ann):
    memory, tray = finished_game(), finished_game("tray_match", play=with_a_shuffle)
    flips, (shuffle, *picks) = memory["record"]["events"], tray["record"]["events"]
    tick = next(n for n, event in enumerate(flips) if event["seat"] is None)
    padded = copy.deepcopy(flips)
    padded[tick]["action_data"]["note"] = "x"
    # Any two kinds may trade places and the line still wins, so the rules alone would take it.
    a, b = sorted(set(shuffle["outcome"]["faces"]))[:2]
    traded = [{a: b, b: a}.get(face, face) for face in shuffle["outcome"]["faces"]]
    chosen = changed(tray, events=[shuffle | {"outcome": shuffle["outcome"] | {"faces": traded}}])
    chosen["record"]["events"] += picks
    cardhall.replay(chosen["record"])
    sealed = prove(memory["record"]["config"], "salt")

    for body, cause in [
        (changed(memory, events=[flips[0], *flips]), "events[1]. Card 0 is already up"),
        (changed(memory, events=[*flips, flips[0]]), "The round is over"),
        (changed(memory, events=[flips[tick], *flips]), "No such timer"),
        (changed(memory, events=padded), "no other data"),
        (changed(memory, events=flips[:-1], result=None), "not been played out"),
        (changed(tray, result={"won": False}), "its events lead to {'won': True}"),
        (changed(tray, events=[SHUFFLE | {"seat": 0}, *picks]), "lacks its outcome"),
        (chosen, "events[0]. Its outcome is not the one"),
        (memory | {"seed": 2}, "not the deal"),
        (tray | {"config": {}}, "not the deal"),
        (changed(memory, seats=2), "solo"),
        (changed(memory, game="four_color"), "only at a table"),
        (changed(memory, proof={"hash": sealed.hash, "salt": "salt"}), "dealt at a table"),
        (changed(memory, version=2), "version 2"),
        (changed(memory, events=[{}]), "action_type"),
    ]:
        assert_refused(ann.http.post("/records", json=body), 422, "invalid_record", cause)
    for body, code, cause in [
        (changed(memory, game="chess"), "invalid_config", "chess"),
        (memory | {"config": {"theme": "cars"}}, "invalid_config", "cars"),
        (memory | {"id": "1"}, "invalid_request", "id"),
        (memory | {"elapsed_seconds": -1}, "invalid_request", "elapsed_seconds"),
        (memory | {"name": "a\0"}, "invalid_request", "name"),
    ]:
        assert_refused(ann.http.post("/records", json=body), 400, code, cause)
    assert_refused(ann.http.post("/records", content=b"{"), 400, "malformed_json")
    assert ann.get("/history") == ann.get("/bests") == []


@pytest.mark.slow
def test_the_longest_game_of_memory_is_taken(ann):
    longest = memory_game_of(MOST_EVENTS)
    events = longest["record"]["events"]
    assert len(events) == MOST_EVENTS
    assert ann.get(f"{send(ann, longest)}/rounds/1/record")["events"] == events
    beyond = changed(longest, events=[*events, events[0]])
    assert_refused(ann.http.post("/records", json=beyond), 422, "invalid_record", "at most 10000")


@pytest.mark.soak
def test_the_largest_level_with_every_power_up_is_taken(ann):
    def play(match):
        for _ in range(99):
            match.act(0, SHUFFLE)
            match.act(0, match.hint(0))
            match.act(0, UNDO)
        by_hints(match)

    power_ups = {"undo": 99, "shuffle": 99}
    config = {"tile_count": 600, "mode": "color_shape", "power_ups": power_ups}
    send(ann, finished_game("tray_match", config, play))
    assert [best["cost"] for best in ann.get("/bests")] == [198]
