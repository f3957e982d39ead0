"""A seed gives what it has always given, in Python and in the browser's copy of the rules."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import cardhall

WEB = Path(__file__).parents[2] / "web"
SEEDS = [0, 7, 2**40, -3, "", "day-2026-01-01", "猫"]
WORDS = [[f"q{n}", f"a{n}"] for n in range(300)]
SHUFFLE = {"action_type": "shuffle", "action_data": {}}
CONFIGS = {
    "four_color": [{}],
    "memory_match": [
        *({"difficulty": name} for name in ("easy", "medium", "hard", "expert")),
        {"theme": "fruit", "max_face_up_count": 3, "difficulty": "hard"},
        *({"faces": WORDS[:count], "difficulty": "easy"} for count in (6, 85, 86, 300)),
    ],
    "tray_match": [
        {"difficulty": name, "mode": mode}
        for name in ("easy", "medium", "hard", "expert")
        for mode in ("pictures", "color_shape")
    ],
}
RELEASED = {
    "four_color": "13c25b74c5e6685c7dafd5582a3247db",
    "memory_match": "f8bc18fe946d549c8c6d5a3bfe9dd220",
    "tray_match": "7542193fd98d501de02f2a1b7f223667",
}
"""`digest` of each game, as commit 799f511 gave it with Python 3.11's own `Random`."""


def digest(game):
    drawn = []
    for config in CONFIGS[game]:
        for seed in SEEDS:
            match = cardhall.Match(game, config, seed=seed)
            if game == "tray_match":
                match.act(0, SHUFFLE)
            record = match.record()
            drawn.append([record["config"].get(key) for key in ("deal", "faces", "layout")])
            drawn.append(record["events"])
    return hashlib.sha256(json.dumps(drawn, sort_keys=True).encode()).hexdigest()[:32]


@pytest.mark.parametrize("game", RELEASED)
def test_a_seed_gives_the_deal_and_the_shuffle_that_it_gave_when_released(game):
    assert digest(game) == RELEASED[game]


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(20))
def test_the_browsers_rules_agree_on_other_cases(batch):
    """`make check` runs the usual batch of `support.solo_cases`."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["npm", "test", "--", "engine/rng.test.ts", "rules/game.test.ts"]
    environment = os.environ | {"PATH": path, "SOLO_CASES_SEED": str(batch)}
    subprocess.run(command, cwd=WEB, env=environment, check=True)
