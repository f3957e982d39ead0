"""For Schemathesis: real tables and games, or nearly every request would stop at an unknown one."""

import gc
import os
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import schemathesis

from support.client import Client

GAMES = cycle(("four_color", "memory_match", "tray_match"))
GAME_WITH = {"read-deck": "memory_match", "score": "four_color", "{lesson}": "four_color"}

gc.set_threshold(100_000)  # As in the tests themselves.
player = Client(SimpleNamespace(url=os.environ["FUZZED_URL"]), os.environ["FUZZED_TOKEN"])


@cache
def table_for(_operation, game):
    """Each route has its own, since some of them end a table."""
    if game == "four_color":
        return player.quick_play(["easy"] * 3, config={"dealer_index": 0})["id"]
    table = player.post("/tables/create", game=game)["id"]
    return player.post(f"/tables/{table}/start")["id"]


@lru_cache(maxsize=1)
def circle_for(_operation):
    """The earlier ones go, since one person can be in only so many."""
    for earlier in player.get("/circles"):
        player.post(f"/circles/{earlier['id']}/delete")
    return player.post("/circles", name="Ours")["id"]


@schemathesis.hook
def before_call(context, case, kwargs):
    game = GAME_WITH.get(case.path.rpartition("/")[2]) or next(GAMES)
    real = {
        "game": lambda: game,
        "lesson": lambda: "basics",
        "table_id": lambda: table_for(case.operation.label, game),
    }
    for fields in (case.path_parameters, case.query, case.body):
        for name in real.keys() & fields if isinstance(fields, dict) else ():
            fields[name] = real[name]()
    if "circle_id" in (case.path_parameters or {}):
        case.path_parameters["circle_id"] = circle_for(case.operation.label)
    if isinstance(case.body, dict) and case.body.keys() >= {"table_id", "step"}:
        case.body["step"] = player.get(f"/tables/{case.body['table_id']}")["step"]


@schemathesis.hook
def after_call(context, case, response):
    code = response.json()["error"]["code"] if response.status_code >= 400 else "served"
    with Path("answers.txt").open("a") as answers:
        print(case.path, code, file=answers)
