"""What one viewer is told about a table. Every view leaves the server through here."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardhall.engine.registry import find_coach, find_rule_book
from cardhall.engine.values import to_json
from cardhall.tables.model import Pace, Remark, SeatRequest, Status, User
from cardhall.tables.position import Position


class SeatSnapshot(Struct, frozen=True):
    user: User | None
    score: int
    ready: bool
    autoplay: bool
    left: bool
    connected: bool
    said: Remark | None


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
    deal: DealSnapshot | None
    clock: ClockSnapshot | None
    elapsed_seconds: float | None
    variant: str | None
    hints: bool
    view: Any
    aids: Any
    """What the game works out from the view for a player, where hints are on."""


def snapshot_for(user_id: str, position: Position, common: Snapshot) -> Snapshot:
    """`common` is the position's `common_snapshot`, which is worked out once for all viewers."""
    table = position.table
    seat, revision = table.seat_of(user_id), table.revision_for(user_id)
    view = position.view(seat)
    coach = find_coach(common.game) if common.hints and view and seat is not None else None
    aids = coach.aids(view) if coach else None
    if view is not None and table.status == "finished":  # Perhaps in mid-round, by its owner.
        view = to_json(view) | {"legal_actions": []}
    kept_seat = table.seat_kept_for(user_id) if seat is None else None
    return replace(common, seat=seat, revision=revision, kept_seat=kept_seat, view=view, aids=aids)


def common_snapshot(position: Position, now: float, seconds_left: float | None) -> Snapshot:
    """With nothing of any one viewer's."""
    table, settings = position.table, position.table.settings
    book = find_rule_book(settings.game) if position.round is None else None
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
            SeatSnapshot(s.user, s.score, s.ready, s.autoplay, s.left, s.connected, s.said)
            for s in table.seats
        ],
        seat_requests=table.seat_requests,
        deal=_deal(position),
        clock=None if seconds_left is None else ClockSnapshot(round(seconds_left, 1)),
        elapsed_seconds=position.elapsed_seconds(now),
        variant=position.variant,
        hints=settings.hints,
        view=None,
        aids=None,
    )


def _deal(position: Position) -> DealSnapshot | None:
    if position.round is None:
        return None
    proof = position.round.proof
    return DealSnapshot(proof.hash, proof.salt if position.round_is_over else None)
