"""What must hold under any setting of the switches."""

from collections import Counter
from functools import cache
from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardhall
from cardhall.engine.conformance import check_game
from cardhall.engine.values import to_json
from cardhall.games import four_color
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.rules.cards import BLOCKS, in_order, without
from cardhall.games.four_color.rules.hand_solver import best_reading, wins
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from support.four_color import RandomPlayer, play_out, positions, random_switches


def random_rules(rng, names=tuple(RULE_SETS)):
    """A config and a number of seats."""
    rules = rng.choice(names)
    return {"rules": rules, **random_switches(rules, rng)}, rng.choice(RULE_SETS[rules].seats)


def check_round(seed):
    rng = Random(seed)
    config, seats = random_rules(rng)
    match = cardhall.Match("four_color", config, seats, seed)
    levels = rng.choices([None, None, "easy", "normal"], k=seats)
    players = [cardhall.bot("four_color", n, seed) if n else RandomPlayer(rng) for n in levels]
    for events, _ in enumerate(positions(match, players)):
        assert events < 1000
        assert match._state.fault() is None
        for seat in match.waiting_for():
            assert match.view(seat) == to_json(FourColor().get_state(match._state, seat))
            default = FourColor().default_action(match._state, seat)
            assert default in FourColor().get_state(match._state, seat).legal_actions
    assert sum(match.result["deltas"]) == 0
    assert cardhall.replay(match.record()).record() == match.record()
    assert cardhall.Match("four_color", FourColor().next_config(config, match._state), seats)


@pytest.mark.slow
@settings(max_examples=100)
@given(st.integers())
def test_a_round_ends_balances_and_replays_and_a_waiting_seat_can_always_act(seed):
    check_round(seed)


@pytest.mark.soak
@pytest.mark.parametrize("first_seed", range(0, 10_000, 500))
def test_the_same_holds_for_ten_thousand_rounds(first_seed):
    for seed in range(first_seed, first_seed + 500):
        check_round(seed)


@pytest.mark.parametrize(
    ("rules", "seats"), [("putian", 4), ("shihu", 2), ("shihu", 3), ("tusac", 2), ("tusac", 4)]
)
def test_each_rule_set_conforms(rules, seats):
    check_game(FourColor(), range(2), {"rules": rules}, seats)


@pytest.mark.parametrize(
    "seed", [*range(5), *(pytest.param(n, marks=pytest.mark.soak) for n in range(5, 300))]
)
def test_hints_waits_and_review_follow_any_rules(seed):
    rng = Random(seed)
    config, seats = random_rules(rng)
    match = cardhall.Match("four_color", config, seats, seed)
    for _ in positions(match, [RandomPlayer(rng)] * seats):
        for seat in match.waiting_for():
            assert match.hint(seat) in match.view(seat)["legal_actions"]
            view = FourColor().get_state(match._state, seat)
            if view.phase == "claim":
                waits = {
                    wait.card[0] if wait.card == "J1" else wait.card
                    for wait in FourColor().aids(view).waits
                }
                card = "J" if view.offered.card[0] == "J" else view.offered.card
                assert (card in waits) == (view.legal_actions[0].action_type == "hu")
    assert len(match.review(0)) <= 3


@pytest.mark.parametrize(("level", "least_won"), [("easy", 0.15), ("normal", 0.6)])
def test_under_shihu_bots_reach_ten_points_and_are_seldom_stuck(level, least_won):
    bots = [cardhall.bot("four_color", level, seat) for seat in range(4)]
    matches = (cardhall.Match("four_color", {"rules": "shihu"}, seed=seed) for seed in range(40))
    ends = [play_out(match, bots).view(None) for match in matches]
    assert sum(end["result"]["winner"] is not None for end in ends) >= least_won * len(ends)
    assert sum(end["settlement"]["stuck_seat"] is not None for end in ends) <= 1


def naive_group(rules, cards, claimed):
    """Each `(points, kind)` that the cards can be read as, straight from the manual's tables."""
    shihu, size, first = rules.name == "shihu", len(cards), cards[0]
    gold, general, soldier = first[0] == "J", first[1] == "K", first[1] == "P"
    if len({"J" if card[0] == "J" else card for card in cards}) > 1:
        colours, ranks = ({card[place] for card in cards} for place in (0, 1))
        if ranks == {"P"} and len(colours) == size > 2:
            yield 2 * size - 3 if shihu else 1 if size == 3 else rules.four_soldiers_points, "run"
        if size == 3 and len(colours) == 1 and ranks in ({*"KAE"}, {*"RHC"}):
            yield 2 if shihu and "K" in ranks else 1, "run"
    elif size == 1 and (gold or general):
        yield 3 if gold else 1, "single"
    elif size == 2 and not (gold or general or (shihu and soldier)):
        yield 0, "pair"
    elif size == 3 and claimed and (rules.peng_generals or not (gold or general)):
        yield 1, "peng"
    elif size == 3 and not claimed and not (shihu and general):
        yield 9 if gold else 3, "kan"
        if rules.declare_kan:
            yield 1, "triplet"
    elif size == 4 and claimed:
        yield rules.gold_kai_points if gold else 8 if shihu and general else 6, "kai"
    elif size == 4 and shihu:
        yield 6 if general else 8, "yu"


@cache
def naive_readings(rules, cards, claimed):
    """The points, the number of 坎 and the number of 开 of each way to read the cards."""
    if not cards:
        return {(0, 0, 0)}
    first, *others = cards
    found = set()
    for partners in set(chain(*(combinations(others, size) for size in range(4)))):
        for points, kind in naive_group(rules, (first, *partners), claimed):
            for more, kan, kai in naive_readings(rules, without(others, partners), False):
                found.add((points + more, kan + (kind == "kan"), kai + (kind == "kai")))
    return found


def naive_payment(rules, hand, card, owed):
    payments = [None]
    for points, kan, kai in naive_readings(rules, (card, *hand), True):
        if rules.name == "shihu":
            payments += [points - 9] * (points >= 10)
        elif not rules.declare_kan or kan == max(0, owed - kai):
            payments.append((rules.base_payment + points) * (2 if kai else 1))
    return max(payments, key=lambda payment: payment or 0)


@pytest.mark.slow
def test_the_best_reading_agrees_with_a_naive_one():
    winners = Counter()
    for seed in range(2500):
        rng = Random(seed)
        rules = FourColor().rules_of(random_rules(rng, ("standard", "putian", "shihu"))[0])
        blocks = sum(rng.sample(BLOCKS, 2), ())
        pack = [card for card in Holding(rules, ()).rule_set.pack if card in blocks]
        card, *hand = rng.sample(pack, min(len(pack), rng.randint(3, 11)))
        hand = in_order(hand)
        if rules.name != "shihu" and sets_of(4, hand):
            continue
        held = Holding(rules, hand, owed=rng.randint(0, len(sets_of(3, hand))) * rules.declare_kan)
        expected, reading = naive_payment(rules, hand, card, held.owed), best_reading(held, card)
        assert (reading and reading.payment, wins(held, card)) == (expected, bool(expected)), seed
        winners[rules.name, held.owed > 0] += bool(expected)
    assert min(winners.values()) >= 5


def test_the_bare_reducer_takes_a_number_of_seats():
    state = four_color.init({"rules": "shihu"}, seed=0, seats=2)
    assert len(four_color.get_state(state, 1)["hand_counts"]) == 2
    with pytest.raises(ValueError, match="no seat 2"):
        four_color.get_state(state, 2)
