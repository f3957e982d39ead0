from fractions import Fraction
from itertools import permutations
from statistics import mean, stdev

import pytest

import cardhall
from cardhall.games.memory_match.expected_moves import perfect_average
from cardhall.games.memory_match.two_player_strategy import new_cards_to_turn
from support.four_color import play_out, positions
from support.memory import board, flip

EXACT = {"easy": 9.1625, "medium": 12.3930, "hard": 28.5332, "expert": 51.1260}


def played(levels, seed, **config):
    bots = [cardhall.bot("memory_match", level, f"{seed} {n}") for n, level in enumerate(levels)]
    return play_out(cardhall.Match("memory_match", config, len(levels), seed), bots).result


def test_the_perfect_averages_are_velleman_and_warringtons():
    assert [round(perfect_average(pairs, 2), 4) for pairs in (6, 8, 18, 32)] == [*EXACT.values()]
    assert perfect_average(200, 2) is None


@pytest.mark.parametrize(("cards", "size"), [("AABBCC", 2), ("AAABBB", 3)])
def test_hints_average_exactly_the_perfect_figure_over_every_layout(cards, size):
    def moves(layout):
        match = board(layout, max_face_up_count=size)
        while match.result is None:
            match.act(0, match.hint(0)) if match.waiting_for() else match.tick()
        return Fraction(match.result["moves_count"])

    average = mean(map(moves, set(permutations(cards))))
    assert float(average) == pytest.approx(perfect_average(len(set(cards)), size))


@pytest.mark.parametrize(
    ("difficulty", "rounds"),
    [
        *{"easy": 300, "medium": 200, "hard": 40, "expert": 15}.items(),
        *(pytest.param(difficulty, 2000, marks=pytest.mark.soak) for difficulty in EXACT),
    ],
)
def test_solo_hard_averages_the_exact_value(difficulty, rounds):
    moves = [played(["hard"], seed, difficulty=difficulty)["moves_count"] for seed in range(rounds)]
    assert mean(moves) == pytest.approx(EXACT[difficulty], abs=3.3 * stdev(moves) / rounds**0.5)


def test_the_levels_forget_in_order():
    easy, normal, hard = (
        mean(played([level], seed, difficulty="hard")["moves_count"] for seed in range(8))
        for level in ("easy", "normal", "hard")
    )
    assert easy > 1.3 * normal > 1.3 * 1.2 * hard


def test_the_computed_duel_is_zwick_and_patersons_theorem():
    def theorem(pairs, known):
        if (pairs + known) % 2 and known >= 2 * (pairs + 1) / 3:
            return 0
        return 1 if (known >= 1 and (pairs + known) % 2 == 0) or (pairs, known) == (6, 1) else 2

    places = [(pairs, known) for pairs in range(2, 60) for known in range(pairs)]
    assert [place for place in places if new_cards_to_turn(*place) != theorem(*place)] == []


def test_two_hard_bots_decline_new_cards_and_still_finish():
    declined = 0
    for seed in range(25):
        bots = [cardhall.bot("memory_match", "hard", seed + seat) for seat in range(2)]
        seen, seen_before_move = set(), set()
        for count, match in enumerate(
            positions(cardhall.Match("memory_match", None, 2, seed), bots)
        ):
            view = match.view(None)
            seen |= {card["id"] for card in view["cards"] if card["face"]}
            if view["mismatch"]:
                declined, seen_before_move = declined + (seen == seen_before_move), set(seen)
            assert count < 400
        assert match.result["won"]
    assert declined > 0


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_finish_triples_and_two_sided_decks_in_multiplayer(level):
    triples = {"grid_cols": 4, "grid_rows": 3, "max_face_up_count": 3}
    words = {"difficulty": "easy", "faces": [[f"词{n}", f"word{n}"] for n in range(6)]}
    assert [sum(played([level] * 3, 1, **config)["scores"]) for config in (triples, words)] == [
        4,
        6,
    ]


def test_observing_twice_makes_a_bot_forget_no_faster():
    once, twice = (cardhall.bot("memory_match", "easy", 1) for _ in range(2))
    match = cardhall.Match("memory_match", seed=1)
    while match.result is None:
        for bot in (once, twice, twice):
            bot.observe(match.view(0))
        if match.waiting_for():
            choice = once.choose(match.view(0))
            assert choice == twice.choose(match.view(0))
            match.act(0, choice)
        else:
            match.tick()


def test_a_bot_forgets_an_earlier_round():
    bot, first = cardhall.bot("memory_match", "hard", 1), board("ABAB")
    for card_id in (0, 1):
        first.act(0, flip(card_id))
        bot.observe(first.view(0))
    fresh = cardhall.bot("memory_match", "hard", 1)
    assert play_out(board("AABB"), [bot]).record() == play_out(board("AABB"), [fresh]).record()
