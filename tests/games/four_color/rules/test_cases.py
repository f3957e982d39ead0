"""The cases were computed by a separate brute-force program."""

import json
from pathlib import Path

import pytest

import cardhall
from cardhall.games.four_color import score_hand
from support.four_color import action, legal


def cases(name):
    lines = (Path(__file__).parent / "cases" / name).read_text().splitlines()
    return [pytest.param(json.loads(line), id=f"{name}:{n}") for n, line in enumerate(lines, 1)]


@pytest.mark.parametrize("case", cases("four-color-hands.jsonl"))
def test_a_hand_pays_what_the_case_says(case):
    score = score_hand(case["hand"], case["melds"], case["card"]) or {}
    assert (score.get("payment"), score.get("big")) == (case["payment"], case["big"])


@pytest.mark.parametrize(
    "case", cases("four-color-rounds.jsonl") + cases("four-color-tusac-rounds.jsonl")
)
def test_a_round_offers_the_same_choices_and_ends_the_same(case):
    config = case.get("config", {}) | {"deal": case["deal"]}
    match = cardhall.Match("four_color", config, len(case["deal"]["hands"]))
    for seat, phase, taken, choices in case["steps"]:
        if not match.waiting_for():
            match.tick()
        assert match.view(seat)["phase"] == phase
        assert match.view(None)["declared"] == case.get("declared")
        assert legal(match, seat) == sorted(choices)
        match.act(seat, action(taken))
    match.tick()
    assert match.result == case["result"] | {"next_flipper_index": None}
