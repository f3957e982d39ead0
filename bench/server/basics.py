"""How long the server takes to start, what it holds when idle, and how fast an action is pushed.

Prints one JSON object as its last line.
"""

import json
import tempfile

from bench.common.figures import spread
from bench.common.serving import push_milliseconds, serving

STARTS = 5
ACTIONS = 2000


def main() -> None:
    figures: dict[str, list[float]] = {}
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as data:
            for kind in ("first", "later"):  # The first start creates the database.
                with serving(data) as server:
                    figures.setdefault(f"{kind}_start_seconds", []).append(server.start_seconds)
                    figures.setdefault(f"{kind}_idle_mb", []).append(server.idle_megabytes())
    with tempfile.TemporaryDirectory() as data, serving(data) as server:
        pushes = push_milliseconds(server, ACTIONS)
    report = {name: spread(values) for name, values in figures.items()}
    report["push_ms"] = spread(pushes)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
