"""Latecomers, who are seated at the next deal."""

from cardhall.common.refusals import Conflict
from cardhall.tables.commands import guards, handover
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.model import Table, Waiter
from cardhall.tables.transaction import TableTransaction

MOST_WAITING = 8


class Queue(UserCommand, frozen=True):
    """Wait for a seat, or stop waiting."""

    on: bool = True
    seat_index: int | None = None

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        if not self.on:
            leave_queue(tx, self.user.id)
            return
        guards.require_status(table, "waiting", "playing")
        if len(table.seats) == 1:
            raise Conflict("table_full", "This table has one seat.")
        if self.seat_index is not None:
            guards.require_seat_exists(table, self.seat_index)
        if table.seat_kept_for(self.user.id) is not None:
            raise Conflict("already_seated", "You have a seat at this table already.")
        if not table.is_queued(self.user.id):
            if len(table.queue) >= MOST_WAITING:
                raise Conflict("table_full", f"{MOST_WAITING} people are waiting already.")
            tx.update(queue=(*table.queue, Waiter(self.user, self.seat_index)))


def leave_queue(tx: TableTransaction, user_id: str) -> None:
    if tx.table.is_queued(user_id):
        tx.update(queue=tuple(each for each in tx.table.queue if each.user.id != user_id))
        handover.ensure_owner(tx)


def seat_latecomers(tx: TableTransaction) -> None:
    """Before a deal. Nobody is put out of their seat for someone who has gone away."""
    for waiter in tx.table.queue:
        if free := _free_seats(tx.table):
            wanted = [index for index in free if index == waiter.seat_index]
            handover.replace_player(tx, (wanted or free)[0], waiter.user)
        elif tx.table.settings.rotates and waiter.user.id in tx.connected_ids:
            _rotate_in(tx, waiter)
    handover.ensure_owner(tx)


def _free_seats(table: Table) -> list[int]:
    """Left ones come first, and outside bots' last. One that is asked back is not free."""
    asked_for = {request.seat_index for request in table.seat_requests}
    free = [i for i, seat in enumerate(table.seats) if not seat.person and i not in asked_for]
    return sorted(free, key=lambda i: (not table.seats[i].left, bool(table.seats[i].outside_bot)))


def _rotate_in(tx: TableTransaction, waiter: Waiter) -> None:
    """In place of whoever has sat longest, who goes to the back of the queue."""
    table = tx.table
    played = [(seat.since_round, index) for index, seat in enumerate(table.seats) if seat.person]
    since_round, index = min(played, default=(table.round_number, 0))
    if since_round < table.round_number and (resting := table.seats[index].person):
        handover.replace_player(tx, index, waiter.user)
        handover.drop_requests(tx, lambda request: request.seat_index == index)
        tx.update(queue=(*tx.table.queue, Waiter(resting)))
