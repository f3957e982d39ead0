from collections import Counter
from itertools import chain
from pathlib import Path
from random import Random

import pytest

import cardhall
from cardhall.engine.events import Action
from cardhall.engine.values import to_json
from cardhall.games.four_color.bots.base import holding_after
from cardhall.games.four_color.cards import DECK
from cardhall.games.four_color.groups import total_points
from cardhall.games.four_color.reading import split_of, wins
from cardhall.games.four_color.view import view_of
from cardhall.games.four_color.waits import aids_for
from support.four_color import RandomPlayer, action, match_of, play_out, positions, spelled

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
    assert said(match, 1) == ("kai", "kai", {"card": "WR"})


def loose(holding):
    return split_of(holding).loose


def points(holding):
    return total_points(split_of(holding).groups)


def check_reason(view, move, reason, said):
    """What docs/coach.md says of the reason must be so."""
    before, after = view.holding, holding_after(view, move)
    if "discard" in said:
        after = after.discarding(said["discard"])
    gone = Counter(chain(*view.discards, *(meld.cards for meld in chain(*view.melds))))
    unseen = Counter(DECK) - gone - Counter([*view.hand, view.offered_card])
    unseen[view.revealed_card] -= view.revealed_card_held and view.seat != view.dealer_index
    card, cards = said.get("card"), said.get("cards", [])
    if cards and "J1" not in cards:
        assert said["unseen"] == sum(unseen[each] for each in cards)
    match reason:
        case "lone":
            assert (view.hand.count(card), said["gone"]) == (1, gone[card])
            assert card in loose(before)
        case "weak_part":
            assert card in loose(before)
            assert all(before.chi_choices(each) for each in cards) or before.owed
        case "spare" | "nearer":
            assert len(loose(after)) < len(loose(before))
        case "ready" | "claim_ready":
            assert cards
            assert all(wins(after, each) for each in cards)
        case "needs_points":
            assert (loose(before), said["short"]) == ((), 10 - points(before))
        case "least_harm":
            assert len(loose(after)) > len(loose(before)) or points(after) < points(before)
        case "claim_points":
            assert points(after) > points(before)
        case "single":
            assert move.action_data == {"cards": []}
        case "win" | "hold_out":
            assert wins(before, view.offered_card)
            assert (move.action_type == "hu") == (reason == "win")
        case "no_use":
            assert len(view.legal_actions) == 1


@pytest.mark.parametrize("rules", ["standard", "putian", "shihu"])
def test_a_hint_is_the_hard_bots_choice_and_what_its_reason_says_is_true(rules):
    reasons = set()
    for seed in range(10):
        bots = [cardhall.bot("four_color", "hard") for _ in range(4)]
        for match in positions(cardhall.Match("four_color", {"rules": rules}, seed=seed), bots):
            for seat in set(match.waiting_for()) & {0, 1}:
                advice = match.advice(seat)
                assert advice["action"] == bots[seat].choose(match.view(seat))
                move, view = Action(**advice["action"]), view_of(match._state, seat)
                check_reason(view, move, advice["reason"], advice["details"])
                reasons.add(advice["reason"])
    assert reasons >= {"lone", "ready", "nearer", "win"}
    manual = (Path(__file__).parents[3] / "docs/coach.md").read_text()
    assert [reason for reason in reasons if f"`{reason}`" not in manual] == []


def test_the_revealed_card_is_not_unseen_while_the_dealer_is_known_to_hold_it():
    match = match_of("GC WC", FIVE_RUNS + "GR GH WP WP WP")
    assert aids(match, 1)["waits"] == [{"card": "GC", "unseen": 3}]


def test_a_review_names_a_blunder_where_it_was_made_and_knows_no_more_than_the_player():
    reviews = []
    for others in ("WC", "GP"):
        match = match_of(FIVE_RUNS + "WR WH WP WP J1 GH", others)
        match.act(0, action("play YH"))
        reviews.append(match.review(0))
    [lesson] = reviews[0]
    assert (lesson["event_index"], spelled(lesson["played"])) == (0, "play YH")
    assert spelled(lesson["advice"]["action"]) == "play GH"
    assert lesson["gain"] > 5
    assert reviews[0] == reviews[1]


@pytest.mark.parametrize("seed", range(5))
def test_a_review_has_a_few_lessons_for_random_play_and_none_for_the_hard_bot(seed):
    players = [cardhall.bot("four_color", "hard"), *[RandomPlayer(Random(seed))] * 3]
    match = play_out(cardhall.Match("four_color", seed=seed), players)
    assert match.review(0) == []
    lessons, events = match.review(1), match.record()["events"]
    assert 1 <= len(lessons) <= 3
    for each in lessons:
        assert each["advice"]["details"].get("risky") in (
            None,
            *each["played"]["action_data"].values(),
        )
    assert all(events[each["event_index"]] == each["played"] | {"seat": 1} for each in lessons)
