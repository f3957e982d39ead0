"""How hard each tray match difficulty is, how long a deal and a hint take, and what a hint
costs another table.

Prints one JSON object as its last line.
"""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import cardhall
from bench.common.figures import spread
from bench.common.serving import push_milliseconds, serving
from cardhall.engine.game import BotLevel
from cardhall.engine.values import Json

DIFFICULTIES = ("easy", "medium", "hard", "expert")
PLAYERS: dict[str, BotLevel] = {"random": "easy", "greedy": "normal", "planning": "hard"}
NO_POWER_UPS = {"undo": 0, "shuffle": 0, "move_out": 0}
LEVELS = 500
TIMED_LEVELS: dict[str, tuple[Json, int]] = {
    "expert": ({"difficulty": "expert"}, 100),
    "600 tiles": ({"difficulty": "expert", "tile_count": 600}, 30),
}
ACTIONS = 300


def positions(config: Json, level: BotLevel, seed: int) -> Iterator[cardhall.Match]:
    """Each position of a bot's play, as one match that changes."""
    match = cardhall.Match("tray_match", config, seed=seed)
    bot = cardhall.bot("tray_match", level, seed=seed)
    while match.result is None:
        yield match
        match.act(0, bot.choose(match.view(0)))


def win_rate(difficulty: str, level: BotLevel) -> float:
    config = {"difficulty": difficulty, "power_ups": NO_POWER_UPS}
    ends = ([*positions(config, level, seed)][-1] for seed in range(LEVELS))
    return sum(match.result == {"won": True} for match in ends) / LEVELS


def timed(job: Callable[[], Any]) -> tuple[float, Any]:
    began = time.perf_counter()
    result = job()
    return (time.perf_counter() - began) * 1000, result


def speed(config: Json, levels: int) -> tuple[Json, Json]:
    """Hints are asked for wherever greedy play leads. Also gives the slowest one's record."""
    deals = [timed(partial(cardhall.Match, "tray_match", config, seed=n))[0] for n in range(levels)]
    hints, reasons = list[float](), Counter[str]()
    slowest: tuple[float, Json] = (0, {})
    for seed in range(levels):
        for match in positions(config, "normal", seed):
            milliseconds, advice = timed(partial(match.advice, 0))
            hints.append(milliseconds)
            reasons[advice["reason"]] += 1
            if milliseconds > slowest[0]:
                slowest = milliseconds, match.record()
    return {"deal_ms": spread(deals), "hint_ms": spread(hints), "reasons": reasons}, slowest[1]


def push_beside_hints(record: Json) -> Json:
    """A Four Colour table's pushes, while another asks for the hint at `record` without a rest."""
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        token = server.post("", "/auth/guest", username="Asker")["token"]
        table = server.post(token, "/tables/create", game="tray_match", config=record["config"])
        shown = server.post(token, f"/tables/{table['id']}/start")
        for number, event in enumerate(record["events"]):
            fields = {"table_id": table["id"], "step": shown["step"], "request_id": str(number)}
            action = {name: event[name] for name in ("action_type", "action_data")}
            shown = server.post(token, "/game/action", **fields, **action)
        alone = push_milliseconds(server, ACTIONS)
        ask = partial(server.get, token, f"/tables/{table['id']}/hint")
        with ThreadPoolExecutor(1) as thread:
            pushes, hints = thread.submit(push_milliseconds, server, ACTIONS), []
            while not pushes.done():
                hints.append(timed(ask)[0])
    return {"alone": spread(alone), "beside": spread(pushes.result()), "hint": spread(hints)}


def main() -> None:
    report: Json = {}
    for name, (config, levels) in TIMED_LEVELS.items():
        report[name], slowest = speed(config, levels)
    report["push_ms"] = push_beside_hints(slowest)
    report["win_rates"] = {
        difficulty: {player: win_rate(difficulty, level) for player, level in PLAYERS.items()}
        for difficulty in DIFFICULTIES
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
