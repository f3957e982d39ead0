"""Giving a seat back to a player who lost their sign-in and has returned as a new guest.

Whoever gets the seat sees its hand, and any player could be asking from a second browser. So it
takes two players to hand a seat over in mid-round, and with one it waits for the next deal.
"""

from msgspec.structs import replace

from cardhall.common.refusals import Conflict, NotFound
from cardhall.common.user import User
from cardhall.tables.commands import guards, handover
from cardhall.tables.commands.base import SystemCommand, UserCommand
from cardhall.tables.commands.rounds import deal_if_all_ready
from cardhall.tables.model import SeatRequest, Table
from cardhall.tables.transaction import TableTransaction

MOST_UNANSWERED_REQUESTS = 8
OWNER_AWAY_SECONDS = 180
APPROVALS_IN_MID_ROUND = 2


class RequestSeat(UserCommand, frozen=True):
    seat_index: int

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        guards.require_status(table, "playing")
        _require_lost(table, self.seat_index)
        if table.seat_kept_for(self.user.id) is not None:
            raise Conflict("already_seated", "You have a seat at this table already.")
        if (earlier := table.request_of(self.user.id)) and earlier.seat_index == self.seat_index:
            return
        handover.put_request(tx, SeatRequest(self.seat_index, self.user))
        unanswered = [r for r in tx.table.seat_requests if not (r.approved_by or r.at_next_deal)]
        handover.drop_requests(tx, lambda r: r in unanswered[:-MOST_UNANSWERED_REQUESTS])


class AnswerSeatRequest(UserCommand, frozen=True):
    """Whoever is in charge answers first. After that, any player may agree or refuse."""

    user_id: str
    accept: bool

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        asked = table.request_of(self.user_id)
        if not (asked and asked.approved_by and table.seat_of(self.user.id) is not None):
            guards.require_in_charge(table, self.user)
        if asked is None or asked.is_return:
            raise NotFound("request_not_found", "That user has not asked for a seat.")
        if not self.accept:
            handover.drop_requests(tx, lambda request: request is asked)
            return
        _require_lost(table, asked.seat_index)
        if not asked.approved_by and self.user.id != table.owner_id:
            _require_owner_long_gone(table, tx.now)
        _approve(tx, replace(asked, approved_by=tuple(sorted({*asked.approved_by, self.user.id}))))


class WithholdHand(SystemCommand, frozen=True):
    """A bot finishes the round. Any other person at the table could be the admin, as a guest."""

    user: User

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        index = table.seat_kept_for(self.user.id)
        if index is None or table.status != "playing" or tx.state.round_is_over:
            return
        others = {seat.user.id for seat in table.seats if seat.user and not seat.user.is_bot}
        if index in table.seats_held_by(self.user.id) and others - {self.user.id}:
            tx.update_seat(index, withheld_round=table.round_number)
            handover.put_request(tx, SeatRequest(index, self.user, at_next_deal=True))
            if table.seat_of(self.user.id) is not None:
                tx.update_seat(index, left=True, autoplay=True)


def _approve(tx: TableTransaction, request: SeatRequest) -> None:
    index = request.seat_index
    if _may_see_the_hand(tx.table, request):
        handover.give_seat(tx, index, request.user)
        return
    handover.drop_requests(tx, lambda other: other.seat_index == index and not other.is_return)
    handover.put_request(tx, request)
    if handover.defer_without_second_approver(tx):
        deal_if_all_ready(tx)


def _may_see_the_hand(table: Table, request: SeatRequest) -> bool:
    index = request.seat_index
    if table.seats_held_by(request.user.id) - {index}:
        return False
    holder = table.seats[index].person
    if holder and holder.id in request.approved_by and table.seats_held_by(holder.id) == {index}:
        return True  # The hand is theirs to show.
    witnesses = handover.approver_ids(table, request).intersection(request.approved_by)
    return len(witnesses) >= APPROVALS_IN_MID_ROUND


def _require_owner_long_gone(table: Table, now: float) -> None:
    """A phone that has only gone to sleep must not cost its owner the seat."""
    index = table.seat_of(table.owner_id)
    if index is not None and now - table.seats[index].seen_at < OWNER_AWAY_SECONDS:
        raise Conflict("owner_just_left", "The owner was here just now. Wait a few minutes.")


def _require_lost(table: Table, index: int) -> None:
    guards.require_seat_exists(table, index)
    seat = table.seats[index]
    if seat.user is None or seat.user.is_bot or seat.connected:
        raise Conflict("seat_not_lost", f"Seat {index} is not that of a person who is away.")
