import json
from pathlib import Path

import pytest

import cardhall
from cardhall.games.four_color.rules.switches import SWITCHES
from support.four_color import Greedy, play_out, positions

STORED = Path(__file__).with_name("record-v1.json")


@pytest.fixture
def record():
    return json.loads(STORED.read_text())


def test_a_stored_record_of_version_one_replays_to_itself(record):
    assert cardhall.replay(record).record() == record


def test_a_result_names_its_flipper_though_a_stored_one_does_not(record):
    assert "next_flipper_index" not in record["result"]
    live = cardhall.replay(record).view(None)["result"]
    assert live == record["result"] | {"next_flipper_index": None}
    assert cardhall.replay(record | {"result": live}).result == live


def test_a_record_of_any_position_replays_to_that_position():
    for match in positions(cardhall.Match("four_color", seed=5), [Greedy()] * 4):
        replayed = cardhall.replay(json.loads(json.dumps(match.record())))
        assert replayed.view(0) == match.view(0)
        assert replayed.waiting_for() == match.waiting_for()


def test_a_record_has_its_whole_config_and_no_seed():
    record = play_out(cardhall.Match("four_color"), [Greedy()] * 4).record()
    switches = SWITCHES.keys() - {"guard_trash", "must_peng"}  # Only Tứ Sắc has those.
    assert record["config"].keys() == {"rules", "dealer_index", "deal", *switches}


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        (lambda r: r.update(version=2), "version 2"),
        (lambda r: r.pop("format"), "`format`"),
        (lambda r: r.pop("events"), "`events`"),
        (lambda r: r.update(game="poker"), "no game 'poker'"),
        (lambda r: r["config"].pop("deal"), "lacks its deal"),
        (lambda r: r["config"].update(deal=None), "lacks its deal"),
        (lambda r: r["config"]["deal"]["deck"].pop(), "the pack has"),
        (lambda r: r["events"][3].update(seat="one"), r"\$\.events\[3\]\.seat"),
        (lambda r: r["events"][0].update(action_type="hu"), r"events\[0\]"),
        (lambda r: r["events"].append(r["events"][0]), "round is over"),
        (lambda r: r["events"].pop(), "lead to None"),
        (lambda r: r["result"].update(next_flipper_index=1), "result is"),
        (lambda r: r["result"].update(deltas=[0, 0, 0, 0]), "result is"),
    ],
)
def test_a_damaged_record_is_refused_with_the_place(record, damage, place):
    damage(record)
    with pytest.raises(cardhall.InvalidRecord, match=place):
        cardhall.replay(record)
