"""Who sits where."""

from cardhall.common.refusals import Conflict
from cardhall.common.user import User
from cardhall.engine.game import BotLevel
from cardhall.tables.commands import bot_seats, guards, handover, queue, rounds
from cardhall.tables.commands.base import SystemCommand, UserCommand
from cardhall.tables.events import BotSeated
from cardhall.tables.model import SeatRequest, bot_user
from cardhall.tables.transaction import TableTransaction

MOST_REMOVED = 100


class Admit(SystemCommand, frozen=True):
    """The user has given the table's password."""

    user_id: str

    def apply(self, tx: TableTransaction) -> None:
        tx.requested_by = self.user_id
        tx.note(admitted=tx.table.admitted | {self.user_id})


class Join(UserCommand, frozen=True):
    """Take a seat, move to another before the start, or return to the one that was kept."""

    seat_index: int | None = None

    def apply(self, tx: TableTransaction) -> None:
        table, index = tx.table, self.seat_index
        held = table.seat_kept_for(self.user.id)
        if held is not None and index in (None, held):
            if table.seat_of(self.user.id) is None:
                guards.require_status(table, "playing")
                _take_back(tx, held, self.user)
            return
        guards.require_status(table, "waiting")
        if index is None:
            index = next((i for i, seat in enumerate(table.seats) if seat.user is None), None)
            if index is None:
                raise Conflict("table_full", "Every seat is taken.")
        guards.require_empty_seat(table, index)
        if held is not None:
            tx.update_seat(index, extra_seconds=table.seats[held].extra_seconds)
            _vacate(tx, held)
        tx.update_seat(index, user=self.user)
        handover.end_watching(tx, self.user.id)
        queue.leave_queue(tx, self.user.id)


class Leave(UserCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        if tx.table.bot_request_of(self.user.id):
            bot_seats.drop_request(tx, self.user.id)
        else:
            unseat(tx, guards.require_seated(tx.table, self.user))


class AddBot(UserCommand, frozen=True):
    seat_index: int
    level: BotLevel

    def apply(self, tx: TableTransaction) -> None:
        _require_owner_before_start(tx, self.user, self.seat_index)
        guards.require_empty_seat(tx.table, self.seat_index)
        bot = bot_user(self.level, self.seat_index)
        tx.emit(BotSeated(bot))
        tx.update_seat(self.seat_index, user=bot, ready=True)


class RemoveBot(UserCommand, frozen=True):
    """The server's bot before the start, or an outside bot at any time."""

    seat_index: int

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        if any(s.outside_bot for i, s in enumerate(tx.table.seats) if i == self.seat_index):
            guards.require_status(tx.table, "waiting", "playing")
            unseat(tx, self.seat_index)
            return
        _require_owner_before_start(tx, self.user, self.seat_index)
        if tx.table.seats[self.seat_index].bot_level is None:
            raise Conflict("not_a_bot", f"No bot sits at seat {self.seat_index}.")
        _vacate(tx, self.seat_index)


class RemovePlayer(UserCommand, frozen=True):
    seat_index: int

    def apply(self, tx: TableTransaction) -> None:
        _require_owner_before_start(tx, self.user, self.seat_index)
        person = guards.require_person_at(tx.table, self.seat_index)
        if person.id != self.user.id:
            _keep_out(tx, person)
        unseat(tx, self.seat_index)


class RemoveWatcher(UserCommand, frozen=True):
    """At any time, the owner can keep out someone who has no seat."""

    watcher: User

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        if self.watcher.id == self.user.id or tx.table.seat_kept_for(self.watcher.id) is not None:
            raise Conflict("already_seated", "That is a player, and not a spectator.")
        if not tx.table.has_removed(self.watcher.id):
            _keep_out(tx, self.watcher)
            send_away(tx, self.watcher.id)


class Readmit(UserCommand, frozen=True):
    user_id: str

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        if tx.table.has_removed(self.user_id):
            tx.update(removed=tuple(each for each in tx.table.removed if each.id != self.user_id))


def send_away(tx: TableTransaction, user_id: str) -> None:
    """From their seat, and from wherever they are waiting for one."""
    handover.drop_requests(tx, lambda request: request.user.id == user_id)
    bot_seats.drop_request(tx, user_id)
    queue.leave_queue(tx, user_id)
    if tx.table.is_watching_owner(user_id):
        handover.end_watching(tx, user_id)
        handover.ensure_owner(tx)
        if not tx.table.people:
            tx.finish()
    if (index := tx.table.seat_of(user_id)) is not None:
        unseat(tx, index)


def unseat(tx: TableTransaction, index: int) -> None:
    if tx.table.status == "waiting":
        _vacate(tx, index)
        if not (tx.table.people or tx.table.owner_watches):
            tx.finish()
    elif len(tx.table.seats) == 1:
        tx.finish()
    elif tx.table.status == "playing":
        tx.update_seat(index, left=True, autoplay=True)
        rounds.deal_if_all_ready(tx)
    handover.ensure_owner(tx)


def _keep_out(tx: TableTransaction, user: User) -> None:
    if len(tx.table.removed) >= MOST_REMOVED:
        raise Conflict("too_many_removed", f"A table can keep out {MOST_REMOVED} people.")
    tx.update(removed=(*tx.table.removed, user))


def _require_owner_before_start(tx: TableTransaction, user: User, index: int) -> None:
    guards.require_owner(tx.table, user)
    guards.require_status(tx.table, "waiting")
    guards.require_seat_exists(tx.table, index)


def _take_back(tx: TableTransaction, index: int, user: User) -> None:
    """At once, unless that would unseat someone who is here, or show a hand that is theirs."""
    table, seat = tx.table, tx.table.seats[index]
    asked = table.request_of(user.id)
    is_own = index in table.seats_held_by(user.id) and seat.withheld_round != table.round_number
    may_see_hand = tx.state.round_is_over or (is_own and not asked)
    if may_see_hand and not seat.connected:
        handover.give_seat(tx, index, user)
    elif not asked:
        handover.put_request(tx, SeatRequest(index, user, at_next_deal=True))
        tx.update_seat(index, autoplay=seat.autoplay or not seat.connected)


def _vacate(tx: TableTransaction, index: int) -> None:
    tx.update_seat(index, user=None, ready=False, said=None, extra_seconds=0, is_hidden=False)
