"""Each row spells one name in several ways. The client's tests read the same rows."""

import json
from pathlib import Path

SAME_NAMES = json.loads(Path(__file__).with_name("same_names.json").read_bytes())
