"""The kernel plays beside the reducer, and must give what `rl.env` gives at every step."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec import structs

import cardhall
from cardhall import rl
from cardhall.engine.values import to_json
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.cards import BLOCK_OF, COLOURED, GOLD, SOLDIERS
from cardhall.games.four_color.rules.config import HAND_SIZE
from cardhall.games.four_color.rules.rule_set import RULE_SETS, MoveLimit, register
from cardhall.games.four_color.rules.switches import SWITCHES
from support.four_color import action, random_switches

pytestmark = pytest.mark.slow

ENDINGS = {"win", "win on a discard", "win on a flip", "win as it stands", "draw", "kai", "peng"}
DOUBLING = ENDINGS | {"big win", "yu", "losers settle"}
GOLDEN = DOUBLING | {"gold in a win", "peng of gold", "kai of gold", "yu of gold", "grown peng"}
MUST_REACH = {
    "standard": GOLDEN | {"win with declared kan", "rival claims"},
    "putian": GOLDEN | {"win with declared kan", "rival claims"},
    "shihu": ENDINGS | {"stuck", "bonus", "grown peng"},
    "tusac": DOUBLING | {"win with declared kan", "no pass", "pass while waiting", "barred"},
}


def clumped_deal(rules, seats, rng):
    """Alike cards stay near one another, so that hands are rich in sets and close to a win."""
    rule_set, spread = RULE_SETS[rules], rng.choice([0.5, 1, 2, 4])
    block_places = [rng.random() * 10 for _ in range(10)]
    pack = sorted(rule_set.pack, key=lambda c: block_places[BLOCK_OF[c]] + rng.gauss(0, spread))
    dealer, dealt = rng.randrange(seats), seats * HAND_SIZE
    hands = [pack[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)]
    hands[dealer].append(pack[dealt])
    revealed = rng.choice(hands[dealer]) if rule_set.reveals_card else None
    deck = rng.sample(pack[dealt + 1 :], len(pack) - dealt - 1)
    return {"dealer_index": dealer, "revealed_card": revealed, "hands": hands, "deck": deck}


class Twin:
    """One round in `rl.env`, whose players all have one style."""

    def __init__(self, config, seats, rng, seen):
        self.env, self.rng, self.seen = rl.env("four_color", config, seats), rng, seen
        self.env.reset()
        self.match, self.actions = self.env.unwrapped.match, self.env.unwrapped.actions
        self.style = rng.choice(["random", "eager", "sound", "sound"])
        self.bot = cardhall.bot("four_color", "normal")

    @property
    def seat(self):
        return self.env.possible_agents.index(self.env.agent_selection)

    def require(self, now, number):
        expected = self.env.observe(self.env.agent_selection)
        assert now.seat[number] == self.seat, self.match.record()
        for name, numbers in expected.items():
            given = getattr(now, name)[number]
            assert given.dtype == numbers.dtype
            assert np.array_equal(given, numbers), (name, given != numbers, self.match.record())

    def choose(self):
        view = self.match.view(self.seat)
        self._note_decision(view)
        legal = view["legal_actions"]
        if self.style == "eager":  # It takes all that it can, which runs a hand down to nothing.
            legal = [a for a in legal if a["action_type"] not in ("pass", "draw")] or legal
            legal = [a for a in legal if len(a["action_data"].get("cards", ())) == 1] or legal
        if self.style == "sound" and len(legal) > 1 and self.rng.random() < 0.9:
            return self.actions.index(self.bot.choose(view))
        return self.actions.index(self.rng.choice(legal))

    def follow(self, number, now, taken):
        """Whether the round has ended."""
        self.env.step(taken)
        result = self.match.result
        assert now.done[number] == (result is not None), self.match.record()
        rewards = [self.env.rewards[agent] for agent in self.env.possible_agents]
        assert now.rewards[number].tolist() == rewards, self.match.record()
        if result:
            self._note_ending(self.match.view(None))
        return result is not None

    def _note_decision(self, view):
        types = {each["action_type"] for each in view["legal_actions"]}
        pengs = [meld["cards"] for meld in view["melds"][view["seat"]] if meld["kind"] == "peng"]
        must_peng = view["house_rules"]["must_peng"]
        self._note(
            {
                "decision": True,
                "no pass": view["phase"] == "claim" and "pass" not in types,
                "pass while waiting": must_peng and {"peng", "pass"} <= types,
                "rival claims": view["phase"] == "claim" and len(self.match.waiting_for()) > 1,
                "grown peng": "kai" in types and any(view["offered"]["card"] in p for p in pengs),
                "barred": view["barred"],
            }
        )

    def _note_ending(self, view):
        result, settlement, winner = view["result"], view["settlement"], view["result"]["winner"]
        for meld in (meld for melds in view["melds"] for meld in melds):
            self.seen[meld["kind"] + " of gold" * (meld["cards"][0] in GOLD)] += 1
        stuck = settlement["stuck_seat"] is not None
        self._note({"round": True, "stuck": stuck, "draw": winner is None and not stuck})
        self._note({"losers settle": any(hand["side_change"] for hand in settlement["hands"])})
        if winner is not None:
            groups, offered = settlement["hands"][winner]["groups"], view["offered"]
            self._note(
                {
                    "win": True,
                    "big win": result["big"],
                    f"win on a {offered['source']}" if offered else "win as it stands": True,
                    "gold in a win": any(group["cards"][0] in GOLD for group in groups),
                    "win with declared kan": view["owed"][winner],
                    "bonus": settlement["bonus"],
                }
            )

    def _note(self, facts):
        self.seen.update(name for name, holds in facts.items() if holds)


def play_beside(config, seats, width, rng):
    """Each of `width` places plays a clumped deal, and then one that the kernel shuffles."""
    batch, seen = rl.batch("four_color", width, config, seats, rng.getrandbits(64)), Counter()
    deals = [clumped_deal(config["rules"], seats, rng) for _ in range(width)]
    now = batch.reset(deals)
    twins = {n: Twin(config | {"deal": deal}, seats, rng, seen) for n, deal in enumerate(deals)}
    assert batch.actions == twins[0].actions
    in_first_round = set(twins)
    while twins:
        actions = batch.random_actions()
        for number, twin in twins.items():
            twin.require(now, number)
            actions[number] = twin.choose()
        now = batch.step(actions)
        for number in [n for n, twin in twins.items() if twin.follow(n, now, actions[n])]:
            del twins[number]
            if number in in_first_round:
                in_first_round.remove(number)
                twins[number] = Twin(batch.config_of(number), seats, rng, seen)
    return seen


def configs_of(rules):
    """Its own settings, every switch changed, and every second switch changed."""
    values = {switch: RULE_SETS[rules].values_of(switch) for switch in SWITCHES}
    values = {switch: each for switch, each in values.items() if each}
    own = to_json(RULE_SETS[rules].rules)
    others = {s: next((v for v in each[::-1] if v != own[s]), own[s]) for s, each in values.items()}
    mixed = dict(list(others.items())[::2])
    return [{"rules": rules} | switches for switches in ({}, others, mixed)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_generated_rounds_are_the_reducers(rules):
    rng, seen, counts = Random(1), Counter(), RULE_SETS[rules].seats
    for _ in range(10):  # Until it has seen everything.
        for config, seats in product(configs_of(rules), counts):
            seen += play_beside(config, seats, 9 // len(counts), rng)
        if MUST_REACH[rules] <= set(seen):
            break
    assert MUST_REACH[rules] - set(seen) == set()


@pytest.mark.soak
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seed", range(10))
def test_so_are_thousands_under_random_switches(rules, seed):
    rng, seen = Random(seed), Counter()
    for _ in range(15):
        config = {"rules": rules, **random_switches(rules, rng)}
        seen += play_beside(config, rng.choice(RULE_SETS[rules].seats), 24, rng)
    assert MUST_REACH[rules] - set(seen) == set()


@pytest.mark.parametrize("name", ["four-color-rounds.jsonl", "four-color-tusac-rounds.jsonl"])
def test_the_rounds_of_the_brute_force_program_offer_the_same_and_end_the_same(name):
    for line in (Path(__file__).parents[1] / "rules/cases" / name).read_text().splitlines():
        case = json.loads(line)
        batch = rl.batch("four_color", 1, case.get("config"), len(case["deal"]["hands"]))
        now, steps = batch.reset([case["deal"]]), case["steps"]
        while steps:
            # A case has the answers of a claim window in an order of its own.
            at = [seat for seat, *_ in steps].index(now.seat[0])
            assert at == 0 or {phase for _, phase, *_ in steps[: at + 1]} == {"claim"}
            _, _, taken, choices = steps.pop(at)
            assert not now.done[0]
            listed = sorted(batch.actions.index(action(choice)) for choice in choices)
            assert np.flatnonzero(now.action_mask[0]).tolist() == listed
            now = batch.step([batch.actions.index(action(taken))])
        assert now.done[0]
        assert now.rewards[0].tolist() == case["result"]["deltas"]


class Customs(MoveLimit):
    reason, tabular = "custom", True

    def allows_discard(self, holding, card):
        return card[0] != "W"

    def allows_claim(self, holding, kind, card, partners):
        return card not in SOLDIERS and (kind, card[0]) != ("kai", "R")

    def allows_pass(self, holding, card, claims):
        return card[0] == "Y" or "peng" not in claims


@pytest.fixture
def plug_in(request):
    def registered(**changes):
        rules = structs.replace(STANDARD.rules, name=request.node.name)
        register(replace(STANDARD, rules=rules, **changes))
        request.addfinalizer(lambda: RULE_SETS.pop(rules.name))
        return {"rules": rules.name}

    return registered


def test_so_are_those_of_a_rule_set_that_the_kernel_has_never_heard_of(plug_in):
    scoring = replace(
        STANDARD.scoring,
        points=STANDARD.scoring.points | {"run": 2, "kan of soldiers": 5},
        big_multiplier=3,
        least_points=8,
        stuck_payment=4,
        bonus_per_copy=2,
        paid_to_losers=frozenset({"kan", "peng", "run"}),
    )
    pack = tuple(card for card in STANDARD.pack if card != "GC")
    config = plug_in(scoring=scoring, pack=pack, seats=(2, 3), limits=(Customs(),))
    seen = play_beside(config, 3, 8, Random(1))
    seen += play_beside(config | {"declare_kan": True}, 2, 8, Random(2))
    assert {"win", "big win", "barred", "no pass", "losers settle"} <= set(seen)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"limits": (MoveLimit(),)}, "their limit MoveLimit does not say that it is `tabular`"),
        ({"pack": (*STANDARD.pack, COLOURED[0])}, "their pack has more of YK"),
        ({"scoring": replace(STANDARD.scoring, lays_down_yu=False)}, "a 鱼 that stays in the hand"),
        (
            {"scoring": replace(STANDARD.scoring, points=STANDARD.scoring.points | {"yu": 201})},
            "a group must be worth from 0 to 200",
        ),
    ],
    ids=["limit", "pack", "yu", "points"],
)
def test_a_rule_set_that_tables_cannot_express_is_refused(plug_in, changes, why):
    with pytest.raises(cardhall.InvalidConfig, match=f"cannot be played in a batch: {why}"):
        rl.batch("four_color", 1, plug_in(**changes))
