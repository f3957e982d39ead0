"""The moves that the client's tutorial teaches."""

import json
from pathlib import Path

_FILE = Path(__file__).parents[2] / "web/src/games/four_color/tutorial/moves.json"

SCRIPT = json.loads(_FILE.read_text())
MOVES = [step["action"] for step in SCRIPT]
