from random import Random

import pytest

import cardhall
from cardhall.engine.values import to_json
from cardhall.games.four_color.coach.waits import aids_for
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from cardhall.games.four_color.rules.view import view_of
from support.four_color import (
    RandomPlayer,
    action,
    decisions,
    hard_round,
    match_of,
    play_out,
    spelled,
)

FIVE_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE "


def aids(match, seat):
    return to_json(aids_for(view_of(match._state, seat)))


def said(match, seat):
    advice = match.advice(seat)
    return spelled(advice["action"]), advice["reason"], advice["details"]


def after_discard(card, held):
    match = match_of(card, held)
    match.act(0, action(f"play {card}"))
    return match


def test_a_player_sees_what_would_complete_the_hand_and_how_many_are_unseen():
    match = match_of(FIVE_RUNS + "WR WH WP WP J1 GH", FIVE_RUNS + "GR GH WC WC WC")
    assert aids(match, 0) == {"waits": [], "waits_after": {"GH": [{"card": "WC", "unseen": 4}]}}
    assert aids(match, 1)["waits"] == [{"card": "GC", "unseen": 4}]
    assert aids(match_of("RK", FIVE_RUNS + "GR WH WA GP J1"), 1)["waits"] == []
    assert aids(after_discard("GC", FIVE_RUNS + "GR GH WC WC WC"), 1)["waits"][0]["unseen"] == 3


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        (FIVE_RUNS + "WR WH WP WP J1 GH", ("play GH", "ready", {"cards": ["WC"], "unseen": 4})),
        (FIVE_RUNS + "WR WR WR WR WP WP", ("hu", "win", {"payment": 32, "big": True})),
    ],
)
def test_a_hint_gives_the_move_and_the_fact_behind_it(held, expected):
    move, reason, details = said(match_of(held), 0)
    details.pop("card", None)
    assert (move, reason, details) == expected


def test_a_kai_is_advised_as_such():
    match = after_discard("WR", FIVE_RUNS + "WR WR WR WA GP")
    assert said(match, 1) == ("kai", "kai", {"card": "WR", "held": ["WR"] * 3, "points": 6})


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_hint_is_the_hard_bots_choice(rules):
    for seed in range(3):
        for match, seat, taken in decisions(hard_round(rules, 4, seed)):
            assert match.advice(seat)["action"] == taken


def test_the_revealed_card_is_not_unseen_while_the_dealer_is_known_to_hold_it():
    match = match_of("GC WC", FIVE_RUNS + "GR GH WP WP WP")
    assert aids(match, 1)["waits"] == [{"card": "GC", "unseen": 3}]


def test_a_review_names_a_blunder_where_it_was_made_and_knows_no_more_than_the_player():
    reviews = []
    for others in ("WC", "GP"):
        match = match_of(FIVE_RUNS + "WR WH WP WP J1 GH", others)
        match.act(0, action("play YH"))
        reviews.append(match.review(0))
    [finding] = reviews[0]
    assert (finding["event_index"], spelled(finding["played"])) == (0, "play YH")
    assert spelled(finding["advice"]["action"]) == "play GH"
    assert finding["gain"] > 5
    assert reviews[0] == reviews[1]


@pytest.mark.parametrize("seed", range(5))
def test_a_review_has_a_few_findings_for_random_play_and_none_for_the_hard_bot(seed):
    players = [cardhall.bot("four_color", "hard"), *[RandomPlayer(Random(seed))] * 3]
    match = play_out(cardhall.Match("four_color", seed=seed), players)
    assert match.review(0) == []
    findings, events = match.review(1), match.record()["events"]
    assert 1 <= len(findings) <= 3
    for each in findings:
        assert each["advice"]["details"].get("risky") in (
            None,
            *each["played"]["action_data"].values(),
        )
    assert all(events[each["event_index"]] == each["played"] | {"seat": 1} for each in findings)
