"""What one viewer is told about a table. Every view leaves the server through here."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardhall.common.user import User
from cardhall.engine.events import Event
from cardhall.engine.extensions import deck_id_in
from cardhall.engine.values import to_json
from cardhall.tables.model import (
    BotRequest,
    FormerPlayer,
    Pace,
    Remark,
    SeatRequest,
    Status,
    Waiter,
)
from cardhall.tables.state import TableState


class SeatSnapshot(Struct, frozen=True):
    user: User | None
    score: int
    ready: bool
    autoplay: bool
    left: bool
    connected: bool
    said: Remark | None
    handed_over: bool
    """It went to another person in this round, or at its deal."""
    extra_seconds: int


class ClockSnapshot(Struct, frozen=True):
    seconds_left: float


class DealSnapshot(Struct, frozen=True):
    hash: str
    salt: str | None
    """Kept back until the round is over: with it, a guess at the deal could be checked."""


class Snapshot(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    name: str
    status: Status
    owner_id: str
    seat: int | None
    round_number: int
    rounds: int | None
    step: int
    revision: int
    pace: Pace
    turn_seconds: int
    is_private: bool
    locked: bool
    code: str | None
    rules: str
    house_rules: Any
    """The rules in force, if the game has a choice, until a view has them."""
    paused: bool
    rematch_id: str | None
    kept_seat: int | None
    """The seat that `join` would give back to a viewer who has left."""
    seats: list[SeatSnapshot]
    seat_requests: tuple[SeatRequest, ...]
    bot_requests: tuple[BotRequest, ...]
    removed: tuple[User, ...]
    """Those whom the owner keeps out."""
    queue: tuple[Waiter, ...]
    former_players: tuple[FormerPlayer, ...]
    circle_id: str | None
    deck_id: str | None
    """The deck whose maker will see the players' results."""
    rotates: bool
    spectators_may_talk: bool
    call_url: str | None
    deal: DealSnapshot | None
    clock: ClockSnapshot | None
    elapsed_seconds: float | None
    variant: str | None
    hints: bool
    recent_moves: tuple[Event, ...] | None
    """Oldest first. `None` before the deal, and in a game whose moves are not to be read back."""
    view: Any
    aids: Any
    """What the game works out from the view for a player, where hints are on."""


def snapshots_for(
    user_ids: Iterable[str], state: TableState, now: float, seconds_left: float | None
) -> dict[str, Snapshot]:
    common = _common_snapshot(state, now, seconds_left)
    return {user_id: _snapshot_for(user_id, state, common) for user_id in user_ids}


def _snapshot_for(user_id: str, state: TableState, common: Snapshot) -> Snapshot:
    table = state.table
    seat, revision = table.seat_of(user_id), table.revision_for(user_id)
    view = state.view(seat)
    coach = state.capabilities.coach if common.hints and view and seat is not None else None
    aids = coach.aids(view) if coach else None
    if view is not None and table.status == "finished":  # Perhaps in mid-round, by its owner.
        view = to_json(view) | {"legal_actions": []}
    kept_seat = table.seat_kept_for(user_id) if seat is None else None
    return replace(common, seat=seat, revision=revision, kept_seat=kept_seat, view=view, aids=aids)


def _common_snapshot(state: TableState, now: float, seconds_left: float | None) -> Snapshot:
    """With nothing of any one viewer's."""
    table, settings, offers = state.table, state.table.settings, state.capabilities
    book = offers.rule_book if state.round is None or offers.table_options else None
    handed_over = [each.seat_index for each in table.handovers]
    return Snapshot(
        id=table.id,
        game=settings.game,
        name=settings.name,
        status=table.status,
        owner_id=table.owner_id,
        seat=None,
        round_number=table.round_number,
        rounds=settings.rounds,
        step=table.step,
        revision=table.revision,
        pace=settings.pace,
        turn_seconds=table.turn_seconds,
        is_private=settings.is_private,
        locked=settings.password_hash is not None,
        code=table.code,
        rules=table.settings.rules_name,
        house_rules=book.rules_of(settings.config) if book else None,
        paused=table.paused,
        rematch_id=table.rematch_id,
        kept_seat=None,
        seats=[
            SeatSnapshot(
                s.user,
                s.score,
                s.ready,
                s.autoplay,
                s.left,
                s.connected,
                s.said,
                i in handed_over,
                s.extra_seconds,
            )
            for i, s in enumerate(table.seats)
        ],
        seat_requests=table.seat_requests,
        bot_requests=table.bot_requests,
        removed=table.removed,
        queue=table.queue,
        former_players=table.former_players,
        circle_id=settings.circle_id,
        deck_id=deck_id_in(state.game, settings.config),
        rotates=settings.rotates,
        spectators_may_talk=settings.spectators_may_talk,
        call_url=settings.call_url,
        deal=_deal(state),
        clock=None if seconds_left is None else ClockSnapshot(round(seconds_left, 1)),
        elapsed_seconds=state.elapsed_seconds(now),
        variant=state.variant,
        hints=settings.hints,
        recent_moves=state.round.recent_moves if state.round and offers.public_move else None,
        view=None,
        aids=None,
    )


def _deal(state: TableState) -> DealSnapshot | None:
    if state.round is None or not state.round.proof.is_commitment:
        return None
    proof = state.round.proof
    return DealSnapshot(proof.hash, proof.salt if state.round_is_over else None)
