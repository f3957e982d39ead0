import csv
import io
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardhall.circles import ledger
from cardhall.store.circles import ledger_writes
from support.circles import play_round
from support.client import assert_refused
from support.commands import cardhall, succeeds
from support.stored import contents, execute


def spreadsheet(family):
    content = family.ann.http.get(f"{family.path}/ledger.csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_standings_chart_and_file_equal_a_sum_made_from_the_records(family, server, tmp_path):
    ann, bo, cy = family.ann, family.bo, family.cy
    table, expected = family.table(ann, bo), Counter()
    play_round(table, ann, bo)
    assert cy.post(f"{table}/queue")["id"] in [each["id"] for each in cy.get("/lobby")["mine"]]
    bo.post(f"{table}/leave"), ann.post(f"{table}/ready")
    ann.post(f"{table}/autoplay", on=True)
    play_round(table, cy)
    for number, names in ((1, ["Ann", "Bo"]), (2, ["Ann", "Cy"])):
        deltas = ann.get(f"{table}/rounds/{number}/record")["result"]["deltas"]
        expected.update(dict(zip(names, deltas, strict=False)))
    shown = ann.get(table)
    assert [seat["score"] for seat in shown["seats"][:2]] == [expected["Ann"], expected["Cy"]]
    assert [(each["user"]["id"], each["score"]) for each in shown["former_players"]] == [
        (bo.id, expected["Bo"])
    ]
    assert [each["players"][1]["id"] for each in ann.get(f"{table}/rounds")] == [cy.id, bo.id]
    family.enter((bo, 9), (cy, -9))
    expected.update(Bo=9, Cy=-9)

    # On a rare deal, the round ends before Ann's bot has had a move.
    movers = [event["seat"] for event in ann.get(f"{table}/rounds/2/record")["events"]]
    standings = ann.get(f"{family.path}/standings?game=four_color")
    assert {s["user"]["username"]: (s["rounds"], s["bot_rounds"]) for s in standings} == {
        "Ann": (2, int(0 in movers)),
        "Bo": (2, 0),
        "Cy": (2, 0),
    }
    in_file = Counter()
    for row in spreadsheet(family):
        in_file.update({row["player"]: int(row["points"])})
    assert dict(in_file) == dict(expected)
    for period, points in (("evening", 3), ("season", 1), ("all", 1)):
        assert family.points(f"period={period}") == dict(expected)
        chart = ann.get(f"{family.path}/overview?period={period}")["chart"]
        assert len(chart) == points
        assert chart[-1]["totals"] == {
            ann.id: expected["Ann"],
            bo.id: expected["Bo"],
            cy.id: expected["Cy"],
        }
    [exported] = bo.get("/auth/export")["circles"]
    assert sum(each["points"] for each in exported["own_rounds"]) == expected["Bo"]
    ann.post(f"{table}/end")
    succeeds("backup", tmp_path / "copy.db", *server.where)
    assert (
        len(
            [
                r
                for r in contents(tmp_path / "copy.db")["ledger_scores"]
                if r["circle_id"] == family.id
            ]
        )
        == 6
    )


def test_evenings_seasons_and_rule_sets_are_kept_apart(family, monkeypatch):
    ann, bo, path = family.ann, family.bo, family.path
    family.enter((ann, 1), (bo, -1))
    with monkeypatch.context() as a_week_later:
        a_week_later.setattr(ledger_writes, "EVENING_GAP_SECONDS", -1)
        family.enter((ann, 10), (bo, -10))
    for _ in range(2):
        assert len(ann.post(f"{path}/seasons", number=2, name="Spring")["seasons"]) == 2
    family.enter((ann, 100), (bo, -100), config={"rules": "putian"})
    family.enter((ann, 1000), (bo, -1000), config={"gold_kai_points": 18})
    for query, points in {
        "": 1100,
        "number=1": 11,
        "period=all": 1111,
        "period=evening": 1110,
        "period=evening&number=1": 1,
        "period=all&rules=standard": 11,
        "rules=putian": 100,
        "game=memory_match": None,
    }.items():
        assert family.points(query).get("Ann") == points
    parts = ann.get(f"{path}/standings?period=all")[0]["by_rules"]
    assert [(each["rules"], each["points"], each["wins"]) for each in parts] == [
        ("putian", 100, 1),
        ("standard", 11, 2),
        ("standard+gold_kai_points=18", 1000, 1),
    ]
    overview = ann.get(f"{path}/overview?period=all&rules=standard")
    assert [point["totals"][ann.id] for point in overview["chart"]] == [1, 11]
    assert [overview["records"][name]["number"] for name in ("biggest_win", "biggest_loss")] == [
        2,
        2,
    ]
    assert ann.get(f"{path}/overview")["selection"]["rules"] == "standard+gold_kai_points=18"
    first_season = ann.get(f"{path}/overview?number=1")
    assert first_season["played"] == [{"game": "four_color", "rules": "standard"}]
    assert first_season["selection"]["rules"] == "standard"
    for query, numbers in {
        "": [4, 3, 2, 1],
        "period=evening&before=4": [3, 2],
        "period=season&number=1": [2, 1],
        "rules=standard%2Bgold_kai_points%3D18": [4],
        "game=memory_match": [],
    }.items():
        assert [entry["number"] for entry in ann.get(f"{path}/rounds?{query}")] == numbers


def test_a_record_goes_to_the_earliest_round_that_still_counts(family):
    ann, bo, cy, path = family.ann, family.bo, family.cy, family.path

    def holders(query=""):
        records = ann.get(f"{path}/overview?{query}")["records"]
        return [each and each["number"] for each in records.values()]

    family.enter((ann, 0), (bo, 0))
    assert holders() == [None, None, None]
    family.enter((ann, 8), (bo, -4), (cy, -4))
    family.enter((bo, 8), (cy, -8))
    assert holders() == holders("period=evening") == [2, 3, None]
    ann.post(f"{path}/seasons", number=2, name="")
    family.enter((ann, 1), (bo, -1))
    ann.post(f"{path}/rounds/2/void")
    assert [holders(), holders("period=all")] == [[4, 4, None], [3, 3, None]]
    scores = [{"user_id": bo.id, "points": 2}, {"user_id": cy.id, "points": -2}]
    ann.post(f"{path}/rounds/3/correct", scores=scores)
    assert [holders(), holders("number=1")] == [[4, 4, None], [5, 5, None]]


def test_a_long_chart_has_the_true_totals_of_some_evenings_and_of_the_last(family, monkeypatch):
    ann, bo, cy, path = family.ann, family.bo, family.cy, family.path
    monkeypatch.setattr(ledger_writes, "EVENING_GAP_SECONDS", -1)
    monkeypatch.setattr(ledger, "MOST_CHART_POINTS", 6)
    for evening in range(1, 15):
        if evening == 7:
            ann.post(f"{path}/seasons", number=2, name="")
        family.enter((ann, evening), (bo if evening % 2 else cy, -evening))
    ann.post(f"{path}/rounds/2/void")
    ann.post(f"{path}/merge", user_id=cy.id, into_user_id=bo.id)
    chart = ann.get(f"{path}/overview?period=all")["chart"]
    assert [point["number"] for point in chart] == [3, 6, 7, 11, 14]
    for point in chart:
        total = sum(range(point["number"] + 1)) - 2
        assert point["totals"] == {ann.id: total, bo.id: -total}
    assert "Each agrees" in succeeds("audit", *family.server.where)


def test_house_rules_count_together_only_if_they_are_the_same(family):
    for points, config in {
        1: {"gold_kai_points": 18},
        10: {"gold_kai_points": 18, "chi_pair": False, "rules": "standard"},
        100: {"next_dealer": "winner", "chi_pair": True},
        1000: {"gold_kai_points": 6},
    }.items():
        family.enter((family.ann, points), (family.bo, -points), config=config)
    parts = family.ann.get(f"{family.path}/standings")[0]["by_rules"]
    assert {each["rules"]: each["points"] for each in parts} == {
        "standard": 1000,
        "standard+chi_pair=true&next_dealer=winner": 100,
        "standard+gold_kai_points=18": 11,
    }


def test_tusac_rounds_from_a_table_and_from_the_calculator_count_together(family):
    ann, bo, config = family.ann, family.bo, {"rules": "tusac"}
    played = play_round(family.table(ann, bo, config=config, seats=2), ann, bo)["deltas"]
    sheet = {"hands": ["xe đỏ ×3", ""], "winner": None, "config": config}
    counted = ann.post("/games/four_color/score", **sheet)["result"]["deltas"]
    family.enter(*zip((ann, bo), counted, strict=True), config=config | {"base_payment": 3})
    family.enter((ann, 100), (bo, -100), config=config | {"base_payment": 0})
    assert family.points("rules=tusac") == {"Ann": played[0] + 3, "Bo": played[1] - 3}
    assert Counter(row["rules"] for row in spreadsheet(family)) == {
        "tusac": 4,
        "tusac+base_payment=0": 2,
    }


def test_a_removed_member_gets_the_round_that_they_were_dealt_and_no_more(family):
    ann, bo = family.ann, family.bo
    table = family.table(ann, bo, config={"cards_left_at_draw": 20})
    ann.post(f"{family.path}/remove-member", user_id=bo.id)
    play_round(table, ann)
    assert ann.post(f"{table}/ready")["seats"][1]["user"]["is_bot"]
    play_round(table, ann)
    entries = ann.get(f"{family.path}/rounds")
    players = [[score["user"]["id"] for score in entry["scores"]] for entry in entries]
    assert players == [[ann.id], [ann.id, bo.id]]
    assert "Each agrees" in succeeds("audit", *family.server.where)


def test_a_round_can_be_corrected_after_one_of_its_players_has_deleted_their_account(family):
    ann, bo = family.ann, family.bo
    family.enter((ann, 5), (bo, -5))
    bo.post("/auth/delete")
    scores = [{"user_id": ann.id, "points": 7}, {"user_id": bo.id, "points": -7}]
    ann.post(f"{family.path}/rounds/1/correct", scores=scores)
    assert sorted(family.points().values()) == [-7, 7]


def test_slow_overviews_hold_up_no_table(family, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slow_chart(_rows):
        begun.set()
        assert may_end.wait(60)
        return []

    monkeypatch.setattr(ledger, "running_totals", slow_chart)
    with ThreadPoolExecutor(4) as threads:
        asked = [threads.submit(family.cy.get, f"{family.path}/overview") for _ in range(4)]
        try:
            assert begun.wait(60)
            # Ann deals, or bots might end the round at once.
            table = family.table(family.ann, family.bo, config={"dealer_index": 0})
            assert family.ann.get(f"{table}/rounds") == []
            assert family.points() == {}
            assert not any(each.done() for each in asked)
        finally:
            may_end.set()
    assert [each.result()["chart"] for each in asked] == [[]] * 4
    family.ann.post(f"{table}/end")


@pytest.mark.slow
def test_an_audit_names_totals_and_results_that_differ(family, server, tmp_path):
    ann, bo, cy = family.ann, family.bo, family.cy
    table = family.table(ann, bo, config={"cards_left_at_draw": 20})
    play_round(table, ann, bo)
    cy.post(f"{table}/queue"), bo.post(f"{table}/leave"), ann.post(f"{table}/ready")
    assert cy.get(table)["seat"] == 1
    family.enter((ann, 5), (cy, -5))
    ann.post(f"{family.path}/rounds/2/void")
    family.enter((ann, 7), (bo, -7))
    ann.post(f"{family.path}/merge", user_id=bo.id, into_user_id=cy.id)
    assert "Each agrees" in succeeds("audit", *server.where)

    succeeds("backup", sound := tmp_path / "sound.db", *server.where)
    totals = f"Circle {family.id}, evening 1: its totals are not the sum of its rounds."
    name = f"Table {table.split('/')[-1]}"
    result = f"{name}, round 1: its circle's ledger does not have its result."
    for edit, faults in {
        "UPDATE ledger_totals SET points = points + 1 WHERE {}": [totals],
        "DELETE FROM ledger_totals WHERE {}": [totals],
        "UPDATE ledger_rounds SET voided_at = NULL WHERE {}": [totals],
        "UPDATE ledger_scores SET won = NOT won WHERE {} AND number = 1": [totals, result],
        "DELETE FROM ledger_spans WHERE {} AND width = 16": [totals.replace("evening", "season")],
        "UPDATE ledger_records SET rank = rank - 1 WHERE {}": [
            f"Circle {family.id}, season 1: its records are not those of its rounds."
        ],
        "UPDATE ledger_rounds SET table_id = NULL WHERE {}": [result],
        "UPDATE tables SET seats = json_set(seats, '$[1].score', 9) WHERE {}": [
            f"{name}: its players have 9 points in all, but its rounds add up to 0."
        ],
    }.items():
        (edited := tmp_path / "edited.db").write_bytes(sound.read_bytes())
        execute(edited, edit.format(f"circle_id = '{family.id}'"))
        run = cardhall("audit", edited)
        assert (run.exit_code, run.stdout.splitlines()) == (1, faults)


def test_a_correction_or_a_void_keeps_the_original_and_names_who_made_it(family):
    ann, bo, cy, path = family.ann, family.bo, family.cy, family.path
    first = family.enter((bo, 80), (cy, -80), by=bo, request_id="once")
    assert family.enter((bo, 80), (cy, -80), by=bo, request_id="once") == first
    assert_refused(cy.http.post(f"{path}/rounds/1/void", json={}), 403, "not_circle_owner")
    scores = [{"user_id": bo.id, "points": 8}, {"user_id": cy.id, "points": -7}]
    assert_refused(
        bo.http.post(f"{path}/rounds/1/correct", json={"scores": scores}),
        400,
        "unbalanced_scores",
        "1",
    )
    assert family.points() == {"Bo": 80, "Cy": -80}
    scores[1]["points"] = -8
    assert bo.post(f"{path}/rounds/1/correct", scores=scores)["replaces"] == 1
    assert_refused(bo.http.post(f"{path}/rounds/1/void", json={}), 409, "already_voided")
    assert family.points() == {"Bo": 8, "Cy": -8}
    assert ann.get(f"{path}/overview")["records"]["biggest_win"]["number"] == 2
    ann.post(f"{path}/rounds/2/void")
    assert family.points() == {}
    entries = cy.get(f"{path}/rounds")
    assert [(e["scores"][0]["points"], e["voided_by"]["id"]) for e in entries] == [
        (8, ann.id),
        (80, bo.id),
    ]
    assert [
        (row["points"], row["points_before_voiding"], row["voided_by"])
        for row in spreadsheet(family)[::2]
    ] == [("0", "80", "Bo"), ("0", "8", "Ann")]


@pytest.mark.parametrize(
    ("people", "points", "status", "code"),
    [
        ("ab", [1, 0], 400, "unbalanced_scores"),
        ("aa", [1, -1], 400, "invalid_request"),
        ("ax", [1, -1], 404, "member_not_found"),
        ("ab", [1_000_001, -1_000_001], 400, "invalid_request"),
    ],
)
def test_a_round_that_cannot_be_right_is_refused(family, people, points, status, code):
    ids = {"a": family.ann.id, "b": family.bo.id, "x": "nobody"}
    scores = [
        {"user_id": ids[who], "points": each} for who, each in zip(people, points, strict=True)
    ]
    assert_refused(
        family.ann.http.post(f"{family.path}/rounds", json={"scores": scores}), status, code
    )
    assert family.enter((family.ann, 1_000_000), (family.bo, -1_000_000))["number"] == 1


def test_no_name_becomes_a_formula(family):
    names = {'阿明, "Ming"': None, "=1+1": "'=1+1", "＠SUM(A1)": "'＠SUM(A1)", "a;-2+3": "a;'-2+3"}
    for name in names:
        family.enter((family.join(name), -1), (family.ann, 1))
    rows = spreadsheet(family)[::2]
    assert [row["player"] for row in rows] == [safe or name for name, safe in names.items()]
    assert {row["points"] for row in rows} == {"-1"}
