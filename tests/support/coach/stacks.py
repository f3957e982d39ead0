"""Holds reasons to the stacks on screen, which the client's own code sorts."""

import json
import subprocess
import sys
from pathlib import Path

from cardhall.engine.values import to_json
from cardhall.games.four_color.rule_sets.catalogue import rule_sets
from support.coach.checker import Position, plain
from support.coach.hands import faces, family, less, scores_alone

WEB = Path(__file__).parents[3] / "web"


def check_stacks(samples):
    cases = [(Position(view, advice["action"]), advice) for view, advice, *_ in samples]
    views = {hand: _view_with(at, hand) for at, said in cases for hand in _hands_in(at, said)}
    shown = dict(zip(views, _sorted_by_the_client([*views.values()]), strict=True))
    for hand, screen in shown.items():
        # So whatever the checker proves of loose cards and of points is so on the screen.
        assert _loose(screen) in hand.leftovers, (hand, screen)
        assert screen["points"] == hand.points or not hand.rules.ten_to_win, (hand, screen)
    for at, advice in cases:
        assert _agrees(at, advice, shown), (advice, shown[at.hand])


def _hands_in(at, advice):
    """The hand as it is, and each hand that the reason compares it with."""
    yield from (at.hand, at.after)
    if at.move in ("chi", "peng") and (discard := advice["details"].get("discard")):
        yield at.after.without(plain(discard))
    match advice["reason"]:
        case "least_harm":
            yield from map(at.hand.without, at.hand.discards())
        case "chi_instead" | "chi_scores":
            yield from (*at.claims(), *at.later_chis().values())
        case "keep_hand" | "keep_points" | "no_nearer" | "no_points":
            yield from at.ends()


def _agrees(at, advice, shown):
    """Of the reasons that say where a card stands."""

    def loose_kin(hand):
        return tuple(card for card in _loose(shown[hand]) if card in family(at.card))

    match advice["reason"]:
        case "lone" | "spare":
            return loose_kin(at.hand) == (at.card,)
        case "weak_part":
            part = [at.card, *(c for c in advice["details"]["held"] if not scores_alone(c))]
            return less(loose_kin(at.hand), part) is not None
        case "regroup":
            return loose_kin(at.hand) and not loose_kin(at.after)
        case "bare_pair":
            stacks = [each["cards"] for each in shown[at.hand]["stacks"] if not each["isLoose"]]
            return any(cards.count(at.card) == 2 for cards in stacks)
    return True


def _loose(screen):
    return faces(card for stack in screen["stacks"] if stack["isLoose"] for card in stack["cards"])


def _view_with(at, hand):
    bars = (f"J{number}" for number in range(1, 6))

    def spelled(cards):
        return [next(bars) if card == "J" else card for card in cards]

    return {
        "seat": 0,
        "phase": "discard",
        "house_rules": at.view["house_rules"],
        "hand": spelled(hand.cards),
        "melds": [[{"kind": kind, "cards": spelled(cards)} for kind, cards in hand.melds]],
        "owed": [hand.owed],
    }


def _sorted_by_the_client(views):
    command = [Path(sys.executable).with_name("node"), "scripts/sort-hands.ts"]
    asked = json.dumps({"views": views, "ruleSets": to_json(rule_sets())})
    run = subprocess.run(command, input=asked, cwd=WEB, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)
