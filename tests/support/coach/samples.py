"""Hints and review findings from seeded rounds, each with the view that it is about."""

from functools import cache
from random import Random
from typing import NamedTuple

import cardhall
from cardhall.games.four_color.rules.rule_set import RULE_SETS

STRAYING = 0.25
"""How often a player ignores the hint, so that hands get into a learner's states too."""


class Sample(NamedTuple):
    view: dict
    advice: dict
    is_finding: bool = False
    rivals: tuple[dict, ...] = ()
    """The other seats' views, where the advice speaks of what they may hold."""

    @property
    def is_choice(self):
        return len(self.view["legal_actions"]) > 1


def round_of(rules, seed, *, hints=True, **switches):
    """A hint for every decision, and then every seat's review. With no hints, play is random."""
    rng, allowed = Random(seed), RULE_SETS[rules].seats
    seats = range(allowed[seed % len(allowed)])
    match = cardhall.Match("four_color", {"rules": rules, **switches}, len(seats), seed)
    views = []
    while match.result is None:
        if not match.waiting_for():
            views.append(None)
            match.tick()
            continue
        seat = match.waiting_for()[0]
        views.append(view := match.view(seat))
        action = rng.choice(view["legal_actions"])
        if hints:
            advice = match.advice(seat)
            rivals = [each for each in seats if each != seat and "risky" in advice["details"]]
            yield Sample(view, advice, rivals=tuple(map(match.view, rivals)))
            action = action if rng.random() < STRAYING else advice["action"]
        match.act(seat, action)
    for seat in seats:
        for finding in match.review(seat):
            yield Sample(views[finding["event_index"]], finding["advice"], is_finding=True)


@cache
def a_few_rounds(rules):
    """Tests share these, so none may change them."""
    return [sample for seed in range(4) for sample in round_of(rules, seed)]
