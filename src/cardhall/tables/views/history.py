"""Finished rounds: their records, and their replays with all hands open."""

from collections.abc import Iterator
from typing import cast

import msgspec
from msgspec import UNSET, Struct

from cardhall.common.refusals import Conflict, Invalid, NotFound
from cardhall.common.user import User
from cardhall.engine import referee
from cardhall.engine.events import Event
from cardhall.engine.game import ReviewFinding
from cardhall.engine.records import Record
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json, to_json
from cardhall.tables import access
from cardhall.tables.model import Table
from cardhall.tables.ports import Store

MOST_REPLAY_BYTES = 12_000_000
MOST_REPLAYED_ACTIONS = 1000
"""A frame leaves out a longer list, which only a plug-in has: a few would fill the replay."""


class Frame(Struct, frozen=True):
    event: Event | None
    """What led here. The first frame is the deal."""
    event_count: int
    """How many of the record's events have happened."""
    view: Json
    """A spectator's."""
    private: list[Json]
    """For each seat, the fields in which its own view differs."""


class Replay(Struct, frozen=True):
    record: Record
    players: list[User | None]
    frames: list[Frame]


async def stored_table(store: Store, table_id: str, user: User) -> Table:
    """Without waking it, so that its records outlast its game."""
    if (table := await store.load_table(table_id)) is None:
        raise NotFound("table_not_found", "There is no such table.")
    access.require_may_see(table, user.id)
    return table


async def record_of(store: Store, table: Table, round_number: int) -> Record:
    if not 1 <= round_number <= table.round_number:
        raise NotFound("round_not_found", f"The table has no round {round_number}.")
    stored = await store.load_round(table.id, round_number)
    if stored is None or stored.result is None:
        raise Conflict("round_not_over", f"Round {round_number} has not been played out.")
    return Record(
        game=table.settings.game,
        seats=len(table.seats),
        config=stored.config,
        events=stored.events,
        result=stored.result,
        proof=stored.proof if stored.proof.is_commitment else UNSET,
        elapsed_seconds=UNSET if stored.elapsed_seconds is None else stored.elapsed_seconds,
        on_device=UNSET if stored.proof.is_commitment else True,
    )


def replay_of(record: Record, players: list[User | None]) -> Replay:
    """Slow for a long round: keep it off the event loop."""
    frames, size = [], 0
    for frame in _frames(record):
        encoded = msgspec.json.encode(frame)
        if (size := size + len(encoded)) > MOST_REPLAY_BYTES:
            raise Conflict("replay_too_long", "The round is too long to show. Download its record.")
        frames.append(cast(Frame, msgspec.Raw(encoded)))  # A seventh of the memory.
    return Replay(record, players, frames)


def review_of(record: Record, seat: int) -> list[ReviewFinding]:
    """Slow too."""
    if seat >= record.seats:
        raise Invalid("invalid_request", f"The seats are 0 to {record.seats - 1}, not {seat}.")
    return list(referee.review(find_game(record.game), seat, record.config, record.events))


def _frames(record: Record) -> Iterator[Frame]:
    game = find_game(record.game)
    state, shown = game.init(record.config), None
    for event_count, event in enumerate((None, *record.events)):
        if event:
            state = referee.advance(game, state, event)
        public = to_json(game.get_state(state, None))
        if public == shown and event and event.seat is None:
            continue  # A tick that moved nothing.
        shown = public
        views = (to_json(game.get_state(state, seat)) for seat in range(record.seats))
        private = [{k: v for k, v in view.items() if v != public.get(k)} for view in views]
        for own in private:
            if len(own.get("legal_actions", ())) > MOST_REPLAYED_ACTIONS:
                del own["legal_actions"]
        yield Frame(event, event_count, public, private)
