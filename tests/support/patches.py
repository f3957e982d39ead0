"""Streams of patches from real tables. `python -m support.patches` prints some for Vitest."""

import asyncio
import json
import sys
from contextlib import suppress
from random import Random

from cardhall.api.realtime.encoding import StreamEncoder, encoded
from cardhall.common.refusals import Refusal
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Settings
from support.hall import Rig
from support.inline_database import InlineDatabase

TABLES = {
    "four_color": ({}, 4),
    "memory_match": ({"grid_cols": 4, "grid_rows": 2}, 2),
    "tray_match": ({}, 1),
}
"""Each built-in game's config and seats."""
INTERRUPTIONS = (
    (play.Say, "tea"),
    (play.SetAutoplay, True),
    (play.SetAutoplay, False),
    (seating.Leave,),
    (seating.Join,),
)


def patched(base, message):
    """As docs/api.md tells a client to."""
    if message.get("type") != "patch":
        return message.get("snapshot", message)
    assert message["base_revision"] == base["revision"]
    snapshot = base | message["fields"]
    if message["view_fields"]:
        snapshot["view"] = snapshot["view"] | message["view_fields"]
    if moves := message.get("moves"):
        snapshot["recent_moves"] = base["recent_moves"][moves["dropped"] :] + moves["added"]
    return snapshot


class Reader:
    """A connection that asked for patches. It keeps each message beside the whole snapshot."""

    def __init__(self, subscription, skips=lambda: False):
        self.subscription, self.sent = subscription, []
        self._encoder, self._skips = StreamEncoder(sends_patches=True), skips

    async def read(self):
        for _ in range(self.subscription.unread):
            item = await self.subscription.get()
            if not self._skips():
                self.sent.append((self._encoder.for_socket(item).decode(), encoded(item).decode()))


async def readers_of_a_table(game, seed, moves):
    """From its waiting room to its end, with random moves, and people who come and go."""
    rng, rig = Random(seed), Rig(InlineDatabase(Random(0)), seed)
    config, seats = TABLES[game]
    rig.users = [await rig.guest(f"阿嬷 {n}") for n in range(seats)]
    rig.spectator, rig.table_id = await rig.guest(), rig.hall.new_table_id()
    settings = Settings(game=game, config=config)
    await rig.hall.execute(CreateTable(rig.table_id, rig.users[0], settings, seats))
    viewers = [*range(seats), None]
    readers = [Reader(await rig.watch(each)) for each in viewers]
    readers.append(Reader(await rig.watch(0), skips=lambda: rng.random() < 0.5))
    for seat in range(1, seats):
        await rig.ask(seat, seating.Join, seat)
        await rig.ask(seat, play.Ready)
    await rig.ask(0, play.Start)
    for move in range(moves):
        if move == moves // 2:
            readers.append(Reader(await rig.watch(None)))
        if rng.random() < 0.15 and seats > 1:
            with suppress(Refusal):  # Seat 0 stays, so that the table lasts.
                await rig.ask(rng.choice(viewers[1:]), *rng.choice(INTERRUPTIONS))
        await _move_on(rig, rng)
        for reader in readers:
            await reader.read()
    await rig.ask(0, play.End)
    for reader in readers:
        await reader.read()
    for viewer, reader in zip(viewers, readers, strict=False):
        assert json.loads(reader.sent[-1][1]) == await rig.snapshot(viewer)
    return readers


async def _move_on(rig, rng):
    for viewer in range(len(rig.users)):
        shown = await rig.snapshot(viewer)
        if shown["seat"] is None:
            continue
        if shown["view"]["legal_actions"]:
            return await rig.act(viewer, rng.choice(shown["view"]["legal_actions"]))
        if shown["view"]["result"] and not shown["seats"][shown["seat"]]["ready"]:
            return await rig.ask(viewer, play.Ready)
    return await rig.clock.advance(2)


async def _cases():
    return {
        game: [each.sent for each in await readers_of_a_table(game, 1, moves=40)] for game in TABLES
    }


if __name__ == "__main__":
    json.dump(asyncio.run(_cases()), sys.stdout)
