import json
from collections import Counter
from functools import cache
from itertools import chain, combinations
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.cards import COLOURED, DECK, GOLD, in_order
from cardhall.games.four_color.rules.hand_solver import best_reading, wins
from cardhall.games.four_color.rules.holding import Holding
from support.four_color import Greedy, RandomPlayer, play_out, positions

MOST_EVENTS = 1000


def check_random_round(seed):
    match = cardhall.Match("four_color", seed=seed)
    deck = match.record()["config"]["deal"]["deck"]
    for events, _ in enumerate(positions(match, [RandomPlayer(Random(seed))] * 4)):
        assert events < MOST_EVENTS
        view = match.view(None)
        cards = Counter(deck[len(deck) - view["deck_count"] :])
        cards.update(chain.from_iterable(match.view(seat)["hand"] for seat in range(4)))
        cards.update(chain.from_iterable(view["discards"]))
        cards.update(card for melds in view["melds"] for meld in melds for card in meld["cards"])
        cards.update([view["offered"]["card"]] if view["offered"] else [])
        assert cards == Counter(DECK)
    assert sum(match.result["deltas"]) == 0
    for seat, settled in enumerate(view["settlement"]["hands"]):
        shown = sum(len(group["cards"]) for group in settled["groups"]) + len(settled["loose"])
        owned = view["hand_counts"][seat] + sum(len(m["cards"]) for m in view["melds"][seat])
        assert shown == owned + (seat == match.result["winner"] and bool(view["offered"]))


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers())
def test_cards_are_conserved_the_round_ends_and_changes_sum_to_zero(seed):
    check_random_round(seed)


@pytest.mark.soak
def test_the_same_holds_for_five_thousand_rounds():
    for seed in range(5000):
        check_random_round(seed)


def is_group(cards):
    colours, ranks = ({card[place] for card in cards} for place in (0, 1))
    if colours == {"J"} or (len(set(cards)) == 1 and ranks == {"K"}):
        return len(cards) != 2
    if len(set(cards)) == 1:
        return len(cards) > 1
    if ranks == {"P"}:
        return len(colours) == len(cards) > 2
    return len(cards) == 3 and len(colours) == 1 and ranks in ({*"KAE"}, {*"RHC"})


@cache
def naive_wins(cards):
    """Tries every set of up to four cards as the first card's group. It knows no blocks."""
    if not cards:
        return True
    first, *rest = cards
    for size in range(4):
        for places in combinations(range(len(rest)), size):
            left = tuple(card for place, card in enumerate(rest) if place not in places)
            if is_group([first, *(rest[place] for place in places)]) and naive_wins(left):
                return True
    return False


GROUPS = [
    group
    for group in chain(
        ((card,) * size for card in COLOURED for size in (1, 2, 3)),
        ((card,) for card in GOLD),
        combinations(COLOURED, 3),
        [("YP", "RP", "GP", "WP")],
    )
    if is_group(group)
]


@pytest.mark.slow
@settings(max_examples=600)
@given(
    st.lists(st.sampled_from(GROUPS), min_size=1, max_size=6),
    st.lists(st.sampled_from(DECK), max_size=2),
    st.randoms(use_true_random=False),
)
def test_the_fast_win_check_agrees_with_a_naive_one(groups, strays, rng):
    pool = list((Counter(chain(strays, *groups)) & Counter(DECK)).elements())
    expected = naive_wins(in_order(pool))
    assert wins(Holding(STANDARD.rules, in_order(pool))) == expected
    offered = pool.pop(rng.randrange(len(pool)))
    assert wins(Holding(STANDARD.rules, in_order(pool)), offered) == expected
    assert (best_reading(Holding(STANDARD.rules, in_order(pool)), offered) is not None) == expected


def test_dealing_again_moves_unseen_cards_and_keeps_the_revealed_one_with_the_dealer():
    state = four_color.init({"dealer_index": 1}, seed=3)
    for seed in range(20):
        redealt = FourColor().redeal_unseen(state, 0, Random(seed))
        assert redealt.deck != state.deck
        assert redealt.hands[2] != state.hands[2]
        assert state.revealed_card in redealt.hands[1]
        assert Counter(chain(redealt.deck, *redealt.hands)) == Counter(
            chain(state.deck, *state.hands)
        )


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [300, pytest.param(4000, marks=pytest.mark.soak)])
def test_four_greedy_players_end_rounds_as_expected(rounds):
    ends = [
        play_out(cardhall.Match("four_color", seed=seed), [Greedy()] * 4).view(None)
        for seed in range(rounds)
    ]
    won = [view["result"] for view in ends if view["result"]["winner"] is not None]
    # Three standard errors, and the rounding of the expected figure.
    assert len(won) / rounds == pytest.approx(0.93, abs=0.8 / rounds**0.5 + 0.005)
    assert mean(36 - v["deck_count"] for v in ends) == pytest.approx(15, abs=21 / rounds**0.5 + 0.5)
    assert mean(result["big"] for result in won) == pytest.approx(0.5, abs=1.6 / rounds**0.5 + 0.03)


def test_a_released_settlement_is_worked_out_in_the_same_order_so_audits_agree_with_it():
    for line in (
        Path(__file__)
        .with_name("cases")
        .joinpath("settlements-0001.jsonl")
        .read_text()
        .splitlines()
    ):
        stored = json.loads(line)
        settlement = cardhall.replay(stored["record"]).view(None)["settlement"]
        assert settlement["hands"] == stored["settlement"]["hands"]
