"""How long a player who answers at once waits in a round of Four Colour against three bots.

The real hall, scheduler and store run on a simulated clock, so the figures are the same on any
machine. Prints one JSON object as its last line.
"""

import asyncio
import json
import re
from collections import Counter
from random import Random
from statistics import mean

from bench import ROOT
from bench.common.figures import spread
from cardhall.engine.registry import find_game
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Pace, Settings
from support.hall import Rig
from support.inline_database import InlineDatabase

ROUNDS, ROUNDS_A_TABLE = 100, 4
PACES: tuple[Pace, ...] = ("natural", "brisk")


def client_seconds(file: str, pattern: str) -> float:
    """A delay of the client's, read from its source so that the two cannot drift apart."""
    found = re.search(pattern + r" (\d+)", (ROOT / "web/src" / file).read_text())
    assert found, f"{file} has no {pattern}"
    return int(found[1]) / 1000


async def start_quick_play(rig: Rig, pace: Pace) -> None:
    rig.users = [await rig.guest()]
    settings = Settings(game="four_color", rounds=ROUNDS_A_TABLE, pace=pace)
    rig.table_id = rig.hall.new_table_id()
    await rig.hall.execute(CreateTable(rig.table_id, rig.users[0], settings))
    for seat in (1, 2, 3):
        await rig.ask(0, seating.AddBot, seat, "normal")
    await rig.ask(0, play.Start)


async def waits_in_round(rig: Rig, pace: Pace) -> Counter[str]:
    """In seconds, by what is waited for. The player chooses as a normal bot would."""
    delays = "game-kit/table/forced-move.ts"
    automatic_pass = client_seconds(delays, f"FORCED_MOVE_MS = .*{pace}:")
    tap_guard = client_seconds("shared/platform/tap-guard.ts", "AFTER_CHANGE_MS =")
    waits = Counter({"result": client_seconds(delays, f"LINGER_MS = .*{pace}:")})
    player = find_game("four_color").bot("normal", Random(0))
    while not (view := await rig.view(0))["result"]:
        player.observe(view)
        began, actions = rig.clock.now(), [each["action_type"] for each in view["legal_actions"]]
        if actions:
            # At worst, every button appears under the last tap.
            cause = "automatic_pass" if actions == ["pass"] else "tap_guard"
            await rig.clock.advance(automatic_pass if actions == ["pass"] else tap_guard)
            await rig.act(0, player.choose(view))
        else:
            cause = {"claim": "claim_windows", "discard": "discards"}.get(view["phase"], "answers")
            await rig.clock.take_next()()
        waits[cause] += rig.clock.now() - began
    return waits


async def measure(pace: Pace) -> dict[str, object]:
    rig, rounds = Rig(InlineDatabase(Random(0))), []
    for number in range(ROUNDS):
        await (rig.ask(0, play.Ready) if number % ROUNDS_A_TABLE else start_quick_play(rig, pace))
        rounds.append(await waits_in_round(rig, pace))
    totals = [float(waits.total()) for waits in rounds]
    causes = sum(rounds, Counter[str]())
    return {
        "mean_seconds": round(mean(totals), 1),
        "seconds": spread(totals),
        "by_cause": {cause: round(seconds / ROUNDS, 1) for cause, seconds in causes.most_common()},
    }


if __name__ == "__main__":
    print(json.dumps({pace: asyncio.run(measure(pace)) for pace in PACES}))
