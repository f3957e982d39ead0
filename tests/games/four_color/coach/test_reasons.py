"""Every reason that the coach gives is true, by a checker that knows only the rules."""

from collections import Counter
from itertools import count
from random import Random

import msgspec
import pytest

from cardhall.engine.values import to_json
from cardhall.games.four_color.bots.hard import HardBot
from cardhall.games.four_color.coach.reasons import explained
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from cardhall.games.four_color.rules.view import FourColorView
from support.coach.checker import Position, check, plain
from support.coach.samples import Sample, a_few_rounds, round_of
from support.coach.stacks import check_stacks
from support.four_color import random_switches

under_each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def check_all(samples):
    for view, advice, *_ in samples:
        try:
            check(view, advice)
        except Exception as error:
            error.add_note(f"{advice} at {view}")
            raise


def check_most_are_facts(samples):
    """Forced moves always have a reason, so they are left out of the count."""
    reasons = [each.advice["reason"] for each in samples if each.is_choice]
    assert reasons.count("on_balance") < len(reasons) / 10


def for_every_move(samples):
    """What the coach would say for each move, if the bot chose it. This reaches rare reasons."""
    for sample in samples:
        if sample.is_choice and sample.view["phase"] != "declare":
            view = msgspec.convert(sample.view, FourColorView)
            plans = HardBot().plans(view)
            for plan in plans:
                yield Sample(sample.view, to_json(explained([plan, *plans], view)))


def collected(rounds, least, counts):
    """Whole rounds, until `least` samples are ones that `counts`."""
    samples, counted = [], 0
    while counted < least:
        samples += (more := [*next(rounds)])
        counted += sum(map(counts, more))
    print(Counter(each.advice["reason"] for each in samples).most_common())
    return samples


@pytest.mark.slow
@under_each_rule_set
def test_hints_and_findings_are_true(rules):
    samples = a_few_rounds(rules)
    check_all(samples)
    check_all(for_every_move(samples[:60]))
    assert {each.advice["reason"] for each in samples} >= {"lone", "ready", "nearer", "win"}
    assert any(each.is_finding for each in samples)


@pytest.mark.slow
def test_they_are_mostly_facts_and_agree_with_the_stacks_on_screen():
    samples = [each for rules in RULE_SETS for each in a_few_rounds(rules)]
    check_most_are_facts(samples)
    check_stacks(samples)


@pytest.mark.soak
@pytest.mark.parametrize("half", range(2))
@under_each_rule_set
def test_ten_thousand_hints_at_real_choices(rules, half):
    rounds = (round_of(rules, seed) for seed in count(1000 + half, 2))
    samples = collected(rounds, 5000, lambda each: each.is_choice and not each.is_finding)
    check_all(samples)
    check_most_are_facts(samples)
    check_stacks(samples)

    wins_on = Counter()
    for sample in samples:
        for rival in sample.rivals:
            hand = Position(rival, {"action_type": "pass", "action_data": {}}).hand
            wins_on.update(
                n for n in ("card", "risky") if hand.win(plain(sample.advice["details"][n]))
            )
    print("Hidden hands that would win, where a discard is called safer:", wins_on)
    assert wins_on["risky"] > 2 * wins_on["card"]


@pytest.mark.soak
@under_each_rule_set
def test_the_findings_of_careless_play(rules):
    rounds = (round_of(rules, seed, hints=False) for seed in count(5000))
    samples = collected(rounds, 2000, lambda each: each.is_finding)
    check_all(samples)
    check_most_are_facts(samples)
    check_stacks(samples)


@pytest.mark.soak
@under_each_rule_set
def test_every_move_under_changed_switches(rules):
    rng, samples = Random(0), []
    for seed in range(12):
        samples += for_every_move(round_of(rules, seed, **random_switches(rules, rng)))
    print(Counter(each.advice["reason"] for each in samples).most_common())
    check_all(samples)
    check_stacks(samples)
