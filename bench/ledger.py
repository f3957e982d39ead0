"""How fast a circle's standings and overview answer, with 100,000 rounds in its ledger.

Prints one JSON object as its last line.
"""

import json
import tempfile
import time
from pathlib import Path
from random import Random

from figures import spread
from serving import Running, serving
from sqlalchemy import text

from cardhall.store.db import schema
from cardhall.store.db.sqlite import opened

ROUNDS, ROUNDS_AN_EVENING, MEMBERS = 100_000, 20, 6
REQUESTS = {"standings": 30, "overview": 3}
TOTALS = """
    INSERT INTO ledger_totals
    SELECT circle_id, game, user_id, rules, season, evening,
        COUNT(*), SUM(won), SUM(points), SUM(bot_played), MAX(played_at)
    FROM ledger_rounds JOIN ledger_scores USING (circle_id, number)
    GROUP BY circle_id, game, user_id, rules, season, evening
"""


def fill(file: Path, circle_id: str, user_ids: list[str]) -> None:
    """All in one season, which is the most that a default request has to add up."""
    rng, rounds, scores = Random(1), [], []
    for number in range(1, ROUNDS + 1):
        key, stake = {"circle_id": circle_id, "number": number}, rng.randint(3, 60)
        when = {"season": 1, "evening": 1 + (number - 1) // ROUNDS_AN_EVENING, "played_at": number}
        rounds.append(
            key
            | when
            | {"game": "four_color", "rules": "standard", "event_count": rng.randint(9, 200)}
        )
        for place, user_id in enumerate(rng.sample(user_ids, 4)):
            result = {
                "points": -stake if place else 3 * stake,
                "won": not place,
                "bot_played": False,
            }
            scores.append(key | result | {"position": place, "user_id": user_id})
    with opened(file) as engine, engine.begin() as connection:
        connection.execute(schema.ledger_rounds.insert(), rounds)
        connection.execute(schema.ledger_scores.insert(), scores)
        connection.execute(text(TOTALS))


def milliseconds(server: Running, token: str, path: str, count: int) -> list[float]:
    timings = []
    for _ in range(count):
        began = time.perf_counter()
        assert server.get(token, path)
        timings.append((time.perf_counter() - began) * 1000)
    return timings


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        with serving(data) as server:
            guests = [
                server.post("", "/auth/guest", username=f"Member {n}") for n in range(MEMBERS)
            ]
            circle = server.post(token := guests[0]["token"], "/circles", name="Ours")
        fill(Path(data, "cardhall.db"), circle["id"], [each["user"]["id"] for each in guests])
        with serving(data) as server:
            report = {
                f"{route}_{period}_ms": spread(
                    milliseconds(
                        server, token, f"/circles/{circle['id']}/{route}?period={period}", count
                    )
                )
                for route, count in REQUESTS.items()
                for period in ("evening", "season", "all")
            }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
