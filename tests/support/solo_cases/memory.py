"""Memory's cases."""

from itertools import product

from cardhall.engine.events import Event
from cardhall.engine.game import Advice
from cardhall.games.memory_match.config import GRIDS
from cardhall.games.memory_match.expected_moves import perfect_average
from cardhall.games.memory_match.game import FLIP_BACK, TIME_LIMIT, MemoryMatch
from cardhall.games.memory_match.themes import THEMES
from support.odd_values import with_each_odd_value
from support.solo_cases.rounds import config_case, round_case

GAME = MemoryMatch()
WORDS = [["猫", "cat"], ["犬", "dog"], ["__proto__", "constructor"], ["1", "2"], "same", ["é", "ê"]]
DECK = {
    "deck_id": "aB3_-",
    "faces": [*WORDS, ["photo1", "Nan"], ["photo2", "photo2"]],
    "pictures": {"photo1": "", "photo2": "Pop", "__proto__": "odd", "not dealt": "x"},
    "languages": ["zh-TW", None],
}
SMALL = {"grid_cols": 2, "grid_rows": 2}
SPACES = "\t\n\v\f\r\x1c\x1f \x85\xa0\u1680\u2000\u200a\u2028\u2029\u202f\u205f\u3000\u200b\ufeff"
LIMITS = [0.00001, 0.00001234, 0.0001, 0.5, 1.015625, 59.9999999, 10000.25, 10000.75, 86_400]
FULL = {
    **SMALL,
    "difficulty": None,
    "theme": "fruit",
    "faces": [["a", "b"], "c"],
    "max_face_up_count": 2,
    "flip_back_delay_ms": 5,
    "time_limit_seconds": 1.5,
    "seats": 1,
    "first_player_index": 0,
    "deck_id": "d",
    "pictures": {"a": "label"},
    "languages": ["en", None],
}
EDGES = [
    None,
    [],
    {"colour": "red"},
    {"seats": 2},
    {"first_player_index": 1},
    {"grid_cols": 4},
    {"difficulty": "easy", **SMALL},
    {"theme": "constructor"},
    {"faces": []},
    {"faces": [["a", "b", "c"]]},
    {"faces": ["é", "e\u0301"], **SMALL},
    {"faces": ["🐱" * 80, "b"], **SMALL},
    {"faces": ["🐱" * 81, "b"], **SMALL},
    {"layout": []},
    {"layout": [0, 0], **SMALL},
    {"layout": [0, 0, 32, 32]},
    {"layout": [0, "a", "a", 0]},
    {"layout": ["a", "a", "a", "b"]},
    {"layout": ["猫", "猫"], "faces": WORDS},
    {"layout": ["a", "a"], "theme": "fruit"},
    {"layout": [0] * 402},
    {"languages": ["en"]},
    {"pictures": {"": "x"}},
    *({"languages": [tag, None]} for tag in ("e", "en\n", "zh-Hant-TW", "en_US", "EN", "en-")),
    *({"deck_id": text} for text in ("a\n", "a" * 40, "a" * 41, "é")),
    *({"faces": ["a b", f"{space}a{space}b"], **SMALL} for space in SPACES),
    *({"faces": ["a", space], **SMALL} for space in SPACES),
    *({"time_limit_seconds": limit} for limit in LIMITS),
]


class Player:
    """Follows the hint but for a share of slips, and may run out of time."""

    def __init__(self, rng, slips, time_outs=0.0):
        self._rng, self._slips, self._time_outs = rng, slips, time_outs

    def study(self, state):
        return {"advice": Advice(GAME.hint(state, 0), "unexplained")}

    def doubtful_events(self, state):
        ids = [*state.attempt[-1:], self._rng.randrange(len(state.cards))]
        ids.append(self._rng.choice([-1, len(state.cards), True, "0", 0.5]))
        return [
            *(Event("flip", {"card_id": card_id}, 0) for card_id in ids),
            *(Event("tick", {"name": name}) for name in (FLIP_BACK, TIME_LIMIT)),
            Event("flip", {"card_id": 0, "more": 0}, 0),
            Event("flip", {"card_id": 0}, 0, outcome={}),
        ]

    def move(self, state, step):
        timers = {timer.name: timer for timer in step["timers"]}
        if TIME_LIMIT in timers and self._rng.random() < self._time_outs:
            return timers[TIME_LIMIT]
        if FLIP_BACK in timers:
            return timers[FLIP_BACK]
        slips = self._rng.random() < self._slips
        return self._rng.choice(step["view"].legal_actions) if slips else step["advice"].action


def cases(rng):
    played = [
        *({"difficulty": difficulty} for difficulty in GRIDS),
        *({"theme": theme, "difficulty": "easy"} for theme in THEMES),
        *({"max_face_up_count": size, "difficulty": "easy"} for size in (3, 4, 12)),
        {"difficulty": "easy", "time_limit_seconds": 30, "flip_back_delay_ms": 0},
        {"faces": WORDS, "grid_cols": 3, "grid_rows": 4},
        {"faces": [["a", "b", "c"], ["d", "d", "e"]], "layout": [0, 1, 1, 0, 0, 1]}
        | {"max_face_up_count": 3, "languages": ["en", "vi", "ja"]},
        {"layout": ["x", "y", "y", "x"]},
        DECK,
    ]
    rounds = [round_case(GAME.name, asked, Player(rng, 0.2), rng) for asked in played]
    for _ in range(12):
        hurried = Player(rng, slips=0.8, time_outs=0.2)
        rounds.append(round_case(GAME.name, {"time_limit_seconds": 12.5}, hurried, rng))
    largest = {"grid_cols": 20, "grid_rows": 20}
    rounds.append(round_case(GAME.name, largest, Player(rng, 0), rng, most_steps=20))
    configs = [
        *EDGES,
        *({"theme": theme, "difficulty": name} for theme, name in product(THEMES, GRIDS)),
        *(_any_board(rng) for _ in range(150)),
        *with_each_odd_value(FULL),
        *with_each_odd_value({"layout": [0, 1, 0, 1]}),
    ]
    data = {
        "themes": THEMES,
        "grids": GRIDS,
        "averages": {
            size: [round(mean, 4) for n in range(1, 201) if (mean := perfect_average(n, size))]
            for size in range(2, 9)
        },
    }
    configs = [config_case(GAME.name, asked, rng) for asked in configs]
    return {"data": data, "configs": configs, "rounds": rounds}


def _any_board(rng):
    words = [[f"q{n}", f"a{n}"] for n in range(rng.choice([3, 30, 100, 400]))]
    return {
        "grid_cols": rng.randint(1, 22),
        "grid_rows": rng.choice([1, 2, 3, 4, 6, 20]),
        "time_limit_seconds": rng.choice([None, rng.uniform(0.001, 86_400)]),
        **rng.choice([{"faces": words}, {"max_face_up_count": rng.randint(2, 5)}, {}]),
    }
