"""The lessons as the client's tutorial teaches them."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parents[2] / "web/src/games/four_color/tutorial/lessons"

SCRIPTS = {path.parent.name: json.loads(path.read_text()) for path in _FOLDER.glob("*/lesson.json")}


def moves_of(lesson):
    return [step["action"] for step in SCRIPTS[lesson]["steps"] if step["kind"] == "move"]


MOVES = moves_of("basics")
