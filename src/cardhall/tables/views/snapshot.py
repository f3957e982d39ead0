"""What one viewer is told about a table. Every view leaves the server through here."""

from typing import Any

from msgspec import Struct, json
from msgspec.structs import astuple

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

_encode = json.Encoder().encode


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


class _Shared(Struct, frozen=True):
    id: str
    game: str
    name: str
    status: Status
    owner_id: str
    round_number: int
    rounds: int | None
    step: int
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


class Snapshot(_Shared, frozen=True):
    seat: int | None
    kept_seat: int | None
    """The seat that `join` would give back to a viewer who has left."""
    revision: int
    aids: Any
    """What the game works out from the view for a player, where hints are on."""
    view: Any


class _Own(Struct, frozen=True):
    """The rest of a snapshot, but for its view."""

    seat: int | None
    kept_seat: int | None
    revision: int
    aids: Any


class EncodedSnapshot(Struct, frozen=True, eq=False, gc=False):
    """A snapshot as it is pushed: in three pieces of JSON, so that viewers can share them."""

    revision: int
    shared: bytes
    own: bytes
    view: bytes

    def joined(self) -> bytes:
        return b'%b,%b,"view":%b}' % (self.shared[:-1], self.own[1:-1], self.view)


class Snapshots:
    """Everyone's at one moment. Nothing that two viewers share is built or encoded twice."""

    def __init__(self, state: TableState, now: float, seconds_left: float | None) -> None:
        self._state = state
        self._shared = _shared_fields(state, now, seconds_left)
        self._encoded_shared = b""
        self._encoded: dict[tuple[int | None, int | None, int], EncodedSnapshot] = {}
        self._aids: dict[int | None, object] = {None: None}

    def for_user(self, user_id: str) -> Snapshot:
        seat, kept_seat, revision = self._viewer(user_id)
        own = seat, kept_seat, revision, self._aids_of(seat), self._view_of(seat)
        return Snapshot(*astuple(self._shared) + own)

    def encoded_for(self, user_id: str) -> EncodedSnapshot:
        """Spectators get the very same object, and so do a player's tabs."""
        seat, _, revision = viewer = self._viewer(user_id)
        if (encoded := self._encoded.get(viewer)) is None:
            state, own = self._state, _encode(_Own(*viewer, self._aids_of(seat)))
            is_finished = state.table.status == "finished"
            view = _encode(self._view_of(seat)) if is_finished else state.encoded_view(seat)
            shared = self._encoded_shared = self._encoded_shared or _encode(self._shared)
            encoded = self._encoded[viewer] = EncodedSnapshot(revision, shared, own, view)
        return encoded

    def _viewer(self, user_id: str) -> tuple[int | None, int | None, int]:
        """All that a snapshot takes from who its viewer is."""
        table = self._state.table
        seat = table.seat_of(user_id)
        kept_seat = table.seat_kept_for(user_id) if seat is None else None
        return seat, kept_seat, table.revision_for(user_id)

    def _view_of(self, seat: int | None) -> object:
        view = self._state.view(seat)
        if view is not None and self._state.table.status == "finished":
            return to_json(view) | {"legal_actions": []}  # Its owner may have ended it mid-round.
        return view

    def _aids_of(self, seat: int | None) -> object:
        if seat not in self._aids:
            state = self._state
            coach = state.capabilities.coach if self._shared.hints and state.round else None
            self._aids[seat] = coach.aids(state.view(seat)) if coach else None
        return self._aids[seat]


def _shared_fields(state: TableState, now: float, seconds_left: float | None) -> _Shared:
    table, settings, offers = state.table, state.table.settings, state.capabilities
    book = offers.rule_book if state.round is None or offers.table_options else None
    handed_over = [each.seat_index for each in table.handovers]
    return _Shared(
        id=table.id,
        game=settings.game,
        name=settings.name,
        status=table.status,
        owner_id=table.owner_id,
        round_number=table.round_number,
        rounds=settings.rounds,
        step=table.step,
        pace=settings.pace,
        turn_seconds=table.turn_seconds,
        is_private=settings.is_private,
        locked=settings.password_hash is not None,
        code=table.code,
        rules=table.settings.rules_name,
        house_rules=book.rules_of(settings.config) if book else None,
        paused=table.paused,
        rematch_id=table.rematch_id,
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
    )


def _deal(state: TableState) -> DealSnapshot | None:
    if state.round is None or not state.round.proof.is_commitment:
        return None
    proof = state.round.proof
    return DealSnapshot(proof.hash, proof.salt if state.round_is_over else None)
