"""A solo round that was played on a device. Once checked, it is a table that has ended."""

import hashlib
from random import Random
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from cardhall.common.refusals import Conflict
from cardhall.common.user import User
from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidRecord
from cardhall.engine.events import Event, due_timer
from cardhall.engine.game import Game
from cardhall.engine.records import Record
from cardhall.engine.registry import find_game
from cardhall.engine.rng import Seed, make_rng
from cardhall.engine.values import Json, to_json
from cardhall.tables.dealing import named_settings, prepare_round
from cardhall.tables.model import Seat, Settings, Table
from cardhall.tables.ports import Store
from cardhall.tables.scheduling.due import MOST_EVENTS
from cardhall.tables.state import TableState, game_failure
from cardhall.tables.transaction import TableTransaction

MOST_SECONDS = 366 * 24 * 3600
"""Of a round's length, and of its age."""
SPREAD_SECONDS = 0.01


class DeviceRound(Struct, frozen=True, kw_only=True):
    """The record can be checked. All else here is the device's word."""

    id: str
    user: User
    settings: Settings
    """With the config as it was asked for, which shows whether the deal was chosen in advance."""
    seed: Seed
    record: Record
    elapsed_seconds: float
    finished_at: float | None
    hint_used: bool
    assisted: bool

    @property
    def table_id(self) -> str:
        """The same for every repeat, so that the table's own key stores it once."""
        return hashlib.sha256(f"{self.user.id} {self.id}".encode()).hexdigest()[:24]


def checked_transaction(played: DeviceRound, now: float) -> TableTransaction:
    """Raises `InvalidRecord` or `InvalidConfig`. It replays the round, so keep it off the loop."""
    game, record = find_game(played.record.game), played.record
    _check_kind(game, record)
    config = to_json(prepare_round(game, played.settings.config, 1, make_rng(played.seed)))
    if config != record.config:
        raise InvalidRecord("The record's config is not the deal that `config` and `seed` give.")
    last = _last_position(game, config, record)

    ended_at = _ended_at(played, now)
    table = Table(
        id=played.table_id,
        code=None,
        settings=named_settings(replace(played.settings, rounds=1, is_private=True), config),
        owner_id=played.user.id,
        seats=(Seat(played.user),),
        created_at=ended_at,
        attended_at=ended_at,
        assisted=played.assisted or played.hint_used,
        hint_used=frozenset({0} if played.hint_used else ()),
    )
    tx = TableTransaction(TableState(game, table, None), ended_at, Random(), is_new=True)
    tx.requested_by = played.user.id
    try:
        tx.enter_finished_round(config, record.events, last, played.elapsed_seconds)
        tx.state.check_views([0])
    except Exception as error:  # A plug-in can fail in any way.
        raise game_failure(table, "show the round") from error
    return tx


async def is_stored(store: Store, played: DeviceRound) -> bool:
    stored = await store.load_round(played.table_id, 1)
    record = played.record
    if stored and (stored.config, stored.events) != (record.config, tuple(record.events)):
        raise Conflict("record_id_reused", "That id was used for another game.")
    return stored is not None


def _check_kind(game: Game[Any], record: Record) -> None:
    if record.seats != 1:
        raise InvalidRecord(f"Only a solo round is taken, and this one has {record.seats} seats.")
    if not capabilities_of(game).ranking:
        raise InvalidRecord(f"{game.name} keeps no best results, so it is played only at a table.")
    if record.proof:
        raise InvalidRecord("The record has a proof, so it was dealt at a table, not on a device.")
    if len(record.events) > MOST_EVENTS:
        raise InvalidRecord(f"A round has at most {MOST_EVENTS} events, not {len(record.events)}.")


def _last_position(game: Game[Any], config: Json, record: Record) -> Any:
    state = game.init(config)
    for index, event in enumerate(record.events):
        try:
            before, state = state, referee.advance(game, state, event)
            _require_as_at_a_table(game, before, event)
        except IllegalAction as error:
            raise InvalidRecord(
                f"The record breaks the rules at events[{index}]. {error}"
            ) from None
    if (result := game.result(state)) is None:
        raise InvalidRecord("The round has not been played out.")
    if not referee.is_stored_result(game, state, record.result):
        raise InvalidRecord(
            f"The record's result is {record.result}, but its events lead to {to_json(result)}."
        )
    return state


def _require_as_at_a_table(game: Game[Any], state: Any, event: Event) -> None:
    """The rules take any outcome that fits, and read nothing of a tick but its name."""
    bare = replace(event, outcome=UNSET)
    if event.seat is None:
        timer = due_timer(game.timers(state), event.action_data.get("name"))
        if not timer or bare != timer.tick():
            raise IllegalAction("A tick has its timer's name, and no other data.")
    if referee.with_outcome(game, state, bare) != event:
        raise IllegalAction("Its outcome is not the one that the deal gives.")


def _ended_at(played: DeviceRound, now: float) -> float:
    """A wrong clock must not lose a game, so a time that cannot be right is replaced."""
    said = played.finished_at
    believed = said if said is not None and now - MOST_SECONDS <= said <= now else now
    # History and the export are paged by this time, and would skip one of two that share it.
    return believed - SPREAD_SECONDS * int(played.table_id[:8], 16) / 16**8
