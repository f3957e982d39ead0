"""Tray match's cases."""

from itertools import product
from unittest.mock import patch

from cardhall.engine.events import Action, Event
from cardhall.engine.values import to_json
from cardhall.games.tray_match import advice, bots, layouts, reducer, solver
from cardhall.games.tray_match.config import FACES, GRADES
from cardhall.games.tray_match.game import TrayMatch
from cardhall.games.tray_match.tiles import MOST_TILES
from support.odd_values import with_each_odd_value
from support.solo_cases.rounds import config_case, round_case
from support.tray import NO_POWER_UPS, stacks

GAME = TrayMatch()
POWER_UPS = ("undo", "shuffle", "move_out")
PLENTY = dict.fromkeys(POWER_UPS, 6)
SMALL_BUDGETS = (0, 400, 4000)
"""They run out often, and cost little enough for a hint at every step."""
FULL = {
    "difficulty": "easy",
    "mode": "color_shape",
    "tile_count": 3,
    "capacity": 7,
    "match_count": 3,
    "power_ups": PLENTY,
}
EDGES = [
    None,
    {"colour": "red"},
    {"power_ups": {"undo": 100}},
    {"match_count": 1},
    {"capacity": 2},
    {"capacity": 13},
    *({"tile_count": count} for count in (0, 3, 10, 60, 63, 599, 600, 603)),
    {"tile_count": 599, "match_count": 7},
    {"tile_count": 6, "deal": stacks("AAA")},
    {"deal": stacks("AAB")},
    {"deal": {"tiles": [{"x": x, "y": 0, "layer": 0, "face": "A"} for x in (0, 1, 4)]}},
    *({"deal": stacks("AAA") | {"line": line}} for line in ([], [0, 1, 1], [1, 0, 2], [0, 1, 2])),
    {"deal": stacks("ABABAB"), "capacity": 4},
    {"deal": stacks("ABABAB"), "capacity": 5},
]


class Player:
    """Follows the hint, but for a share of moves at random and of power-ups."""

    def __init__(self, rng, slips=0.0, power_ups=0.0, full_hints=0, gives_up=False):
        self._rng, self._slips, self._power_ups = rng, slips, power_ups
        self._full_hints, self._gives_up = full_hints, gives_up

    def study(self, state):
        study = {"search": _search(state, max(SMALL_BUDGETS))}
        if not reducer.tray_is_full(state) and self._rng.random() < 0.3:
            guess = bots.decide(GAME.get_state(state, 0), "hard", min)
            study["guess"] = guess.action_data.get("tile_id")
        is_hard = study["search"]["verdict"] == "unknown"
        is_easy = not study["search"]["steps"] or (not is_hard and self._rng.random() < 0.2)
        if is_easy or (is_hard and self._full_hints):
            self._full_hints -= is_hard
            return study | {"advice": advice.advise(state)}
        budget = self._rng.choice(SMALL_BUDGETS)
        with patch.object(advice, "BUDGET", budget):
            return study | {"budget": budget, "advice_within_budget": advice.advise(state)}

    def doubtful_events(self, state):
        ids = [self._rng.choice(state.line), self._rng.choice([-1, True, "0", 0.5])]
        events = [Event("pick", {"tile_id": tile_id}, 0) for tile_id in ids]
        events += [Event(name, {}, 0) for name in POWER_UPS]
        events += [Event("undo", {"more": 0}, 0), Event("give_up", {}, 0, outcome={})]
        if self._rng.random() < 0.1 and reducer.SHUFFLE in reducer.usable_power_ups(state):
            drawn = to_json(reducer.draw_shuffle(state))
            line, faces = drawn["line"], drawn["faces"]
            changes = [{}, {"line": line[1:]}, {"line": line[::-1]}, {"line": None}]
            changes += [{"faces": ["x", *faces[1:]]}, {"faces": faces[::-1]}]
            events += [Event("shuffle", {}, 0, outcome=drawn | change) for change in changes]
        return events

    def move(self, state, step):
        *legal, give_up = step["view"].legal_actions
        picks = [action for action in legal if action.action_type == "pick"]
        power_ups = legal[len(picks) :]
        if self._gives_up and state.tray:
            return give_up
        if power_ups and self._rng.random() < self._power_ups:
            return self._rng.choice(power_ups)
        if picks and self._rng.random() < self._slips:
            return self._rng.choice(picks)
        hint: Action = (step.get("advice") or step["advice_within_budget"]).action
        return legal[0] if hint == give_up else hint


def _search(state, budget):
    """With the steps that it took, which decide where a hint says `unknown`."""
    spend = solver.Puzzle._spend
    spent = []
    with patch.object(solver.Puzzle, "_spend", lambda *a: (spent.append(a[1]), spend(*a))):
        solution = state.puzzle().solve(budget)
    return {"verdict": solution.verdict, "steps": sum(spent)}


def cases(rng):
    def played(asked, most_steps=5000, **style):
        return round_case(GAME.name, asked, Player(rng, **style), rng, most_steps)

    grades = [{"difficulty": name, "mode": mode} for name, mode in product(GRADES, FACES)]
    crowded = {"difficulty": "expert", "tile_count": 48}
    largest = {"difficulty": "expert", "tile_count": MOST_TILES}
    rounds = [
        *(played(grade | {"tile_count": 48}, slips=0.1, power_ups=0.03) for grade in grades),
        *(played(grade, most_steps=25, slips=0.6) for grade in grades),
        played({"difficulty": "hard"}),
        played({"difficulty": "expert"}, slips=1, full_hints=6),
        played(largest | {"power_ups": NO_POWER_UPS}, most_steps=8, slips=1, full_hints=4),
        played({"difficulty": "medium"}, most_steps=15, slips=0.7, full_hints=2),
        played({"tile_count": MOST_TILES}, most_steps=12, slips=0.3, power_ups=0.3),
        played({"difficulty": "easy"}, gives_up=True),
        played({"deal": stacks("AAA BBB C C C D D D"), "power_ups": PLENTY}, power_ups=0.4),
        *(played(crowded | {"power_ups": PLENTY}, slips=0.6, power_ups=0.1) for _ in range(2)),
        *(played(crowded | {"power_ups": NO_POWER_UPS}, slips=0.5) for _ in range(6)),
        *(played(crowded | {"power_ups": NO_POWER_UPS | {n: 2}}, slips=0.8) for n in POWER_UPS * 2),
        *(played(_any_level(rng, most_matches=12), slips=0.3, power_ups=0.05) for _ in range(8)),
    ]
    deal = stacks("AAA") | {"line": [0, 1, 2], "shuffle_seed": "s"}
    configs = [
        *EDGES,
        *grades,
        *(_any_level(rng, most_matches=40) for _ in range(60)),
        *with_each_odd_value(FULL),
        *with_each_odd_value({"deal": deal}),
    ]
    data = {
        "grades": GRADES,
        "faces": FACES,
        "shapes": [list(shapes.items()) for shapes in (layouts.SMALL, layouts.LARGE)],
        "effort": [advice.BUDGET, advice.MOST_UNDOS_TRIED],
    }
    configs = [config_case(GAME.name, asked, rng) for asked in configs]
    return {"data": data, "configs": configs, "rounds": rounds}


def _any_level(rng, most_matches):
    size = rng.choice([2, 3, 4, 5, 7])
    return {
        "difficulty": rng.choice(list(GRADES)),
        "mode": rng.choice(list(FACES)),
        "match_count": size,
        "capacity": rng.randint(size, 12),
        "tile_count": size * rng.randint(1, most_matches),
        "power_ups": {name: rng.randrange(4) for name in POWER_UPS},
    }
