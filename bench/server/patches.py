"""The bytes that a client receives in a round of Four Colour, with patches and without.

The real hall and encoder run on a simulated clock, so the figures are the same on any machine. Both
kinds are counted on the same rounds. The server compresses neither. Prints one JSON object as its
last line.
"""

import asyncio
import json
from collections import Counter
from random import Random

from websockets.frames import Frame, Opcode

from cardhall.api.realtime.encoding import StreamEncoder, encoded
from cardhall.api.realtime.messages import AckMessage, PongMessage
from cardhall.api.runtime.server import PING_SECONDS
from cardhall.engine.registry import find_game
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Pace, Settings
from support.hall import Rig
from support.inline_database import InlineDatabase

ROUNDS, SEATS = 40, 4
THINK_SECONDS = 3
BEAT_SECONDS = 3
"""How often the client sends a `ping`, and the server a comment on an idle event stream."""
ACK = AckMessage("0" * 32)
PING_FRAME, EVENT, COMMENT = 6, len("data: \n\n"), len(": ping\n\n")


def framed(message: bytes) -> int:
    return len(Frame(Opcode.TEXT, message).serialize(mask=False))


class Meter:
    """Counts one viewer's frames on a socket, and HTTP bodies with an event stream."""

    def __init__(self, *, patches: bool) -> None:
        self._socket, self._stream = StreamEncoder(patches), StreamEncoder(patches)
        self.bytes = Counter[str]()

    def push(self, snapshot: object) -> None:
        self.bytes["socket"] += framed(self._socket.for_socket(snapshot))
        self.bytes["event_stream"] += EVENT + len(self._stream.bare(snapshot))

    def answer(self, reply: object) -> None:
        """Beside an event stream, an action is a request, and its reply is a whole snapshot."""
        self.bytes["socket"] += framed(encoded(ACK))
        self.bytes["event_stream"] += len(encoded(reply))

    def wait(self, seconds: float) -> None:
        pongs, pings = int(seconds / BEAT_SECONDS), int(seconds / PING_SECONDS)
        self.bytes["socket"] += pongs * framed(encoded(PongMessage())) + pings * PING_FRAME
        self.bytes["event_stream"] += pongs * COMMENT


async def start_table(rig: Rig, people: int, pace: Pace) -> None:
    rig.users = [await rig.guest(f"Seat {n}") for n in range(people)]
    rig.spectator, rig.table_id = await rig.guest(), rig.hall.new_table_id()
    settings = Settings(game="four_color", pace=pace)
    await rig.hall.execute(CreateTable(rig.table_id, rig.users[0], settings))
    for seat in range(1, SEATS):
        if seat < people:
            await rig.ask(seat, seating.Join, seat)
            await rig.ask(seat, play.Ready)
        else:
            await rig.ask(0, seating.AddBot, seat, "normal")
    await rig.ask(0, play.Start)


async def one_round(seed: int, people: int, viewer: int | None, pace: Pace) -> tuple[Meter, Meter]:
    """On a new connection, so its first snapshot counts. People choose as a normal bot would."""
    rig = Rig(InlineDatabase(Random(0)), seed)
    await start_table(rig, people, pace)
    meters, began = (Meter(patches=False), Meter(patches=True)), rig.clock.now()
    subscription = await rig.watch(viewer)
    player = find_game("four_color").bot("normal", Random(seed))
    while not (await rig.view(None))["result"]:
        for seat in range(people):
            if (view := await rig.view(seat))["legal_actions"]:
                if view["phase"] == "discard":
                    await rig.clock.advance(THINK_SECONDS)
                reply = await rig.act(seat, player.choose(view))
                for meter in meters if seat == viewer else ():
                    meter.answer(reply)
                break
        else:
            await rig.clock.take_next()()
        for _ in range(subscription.unread):
            snapshot = await subscription.get()
            for meter in meters:
                meter.push(snapshot)
    for meter in meters:
        meter.wait(rig.clock.now() - began)
    return meters


async def measure(people: int, viewer: int | None, pace: Pace = "natural") -> dict[str, object]:
    rounds = [await one_round(seed, people, viewer, pace) for seed in range(ROUNDS)]
    report: dict[str, object] = {}
    for way in ("socket", "event_stream"):
        sizes = [(whole.bytes[way], patched.bytes[way]) for whole, patched in rounds]
        whole, patched = map(sum, zip(*sizes, strict=True))
        report[way] = {
            "snapshots_kb": round(whole / ROUNDS / 1000, 1),
            "patches_kb": round(patched / ROUNDS / 1000, 1),
            "share": round(patched / whole, 3),
            "worst_share": round(max(after / before for before, after in sizes), 3),
        }
    return report


if __name__ == "__main__":
    figures = {
        "with_three_people": asyncio.run(measure(people=4, viewer=0)),
        "with_instant_bots": asyncio.run(measure(people=1, viewer=0, pace="instant")),
        "spectator": asyncio.run(measure(people=4, viewer=None)),
    }
    print(json.dumps(figures))
