"""Who is connected. It is stored like the rest, so no revision is used twice across a restart."""

from collections.abc import Container
from typing import ClassVar

from msgspec.structs import replace

from cardhall.tables.commands import guards, handover, rounds, seating
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.model import Table
from cardhall.tables.transaction import TableTransaction

CIRCLE_SEAT_KEPT_SECONDS = 30 * 60


class Connect(UserCommand, frozen=True):
    """Every transaction ends with `show_presence`, which marks the user as connected."""

    shows_attendance: ClassVar[bool] = False

    def apply(self, tx: TableTransaction) -> None:
        # A page that was closed while hidden never says that it is back.
        if (index := tx.table.seat_of(self.user.id)) is not None:
            _set_hidden(tx, index, False)
            if tx.table.status == "waiting" and tx.table.settings.circle_id:
                _unseat_the_long_gone(tx, index)
        elif tx.table.is_watching_owner(self.user.id):
            rounds.deal_if_all_ready(tx)


class SetHidden(UserCommand, frozen=True):
    """The player's page has gone to the background, or come back."""

    on: bool

    shows_attendance: ClassVar[bool] = False

    def apply(self, tx: TableTransaction) -> None:
        _set_hidden(tx, guards.require_seated(tx.table, self.user), self.on)


def _unseat_the_long_gone(tx: TableTransaction, own_index: int) -> None:
    """The circle's button leads here, so last Tuesday's owner must not hold up Saturday's game."""
    for index, seat in enumerate(tx.table.seats):
        is_away = index != own_index and seat.person and seat.person.id not in tx.connected_ids
        away_for = tx.now - max(seat.seen_at, tx.table.created_at)
        if is_away and not seat.connected and away_for > CIRCLE_SEAT_KEPT_SECONDS:
            seating.unseat(tx, index)


def _set_hidden(tx: TableTransaction, index: int, is_hidden: bool) -> None:
    seats = list(tx.table.seats)
    if seats[index].is_hidden != is_hidden:
        seats[index] = replace(seats[index], is_hidden=is_hidden)
        tx.note(seats=tuple(seats))


def wrongly_shown_seats(table: Table, connected_ids: Container[str]) -> list[int]:
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.connected != ((player := seat.player) is not None and player.id in connected_ids)
    ]


def show_presence(tx: TableTransaction) -> None:
    for index in wrongly_shown_seats(tx.table, tx.connected_ids):
        connected = not tx.table.seats[index].connected
        tx.update_seat(index, connected=connected, seen_at=tx.now)
        if connected:
            handover.note_holder_is_back(tx, index)
            if tx.table.seats[index].outside_bot:
                rounds.set_autoplay(tx, index, False)
    if tx.table.seat_requests and handover.defer_without_second_approver(tx):
        rounds.deal_if_all_ready(tx)
