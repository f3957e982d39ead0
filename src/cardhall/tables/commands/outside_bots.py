"""Bots that run elsewhere and play through the API. One sits only where the owner lets it."""

from typing import ClassVar

from msgspec.structs import replace

from cardhall.common.refusals import Conflict, Forbidden, NotFound
from cardhall.tables.commands import bot_seats, guards
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.model import BotRequest
from cardhall.tables.transaction import TableTransaction

MOST_BOT_REQUESTS = 8


class RequestBotSeat(UserCommand, frozen=True):
    is_idempotent: ClassVar[bool] = True

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        if not self.user.is_bot:
            raise Forbidden("forbidden", "Only a bot asks in this way. A person can `join`.")
        guards.require_status(table, "waiting", "playing")
        if table.bot_request_of(self.user.id) or table.seat_of(self.user.id) is not None:
            return
        if table.seat_kept_for(self.user.id) is not None:
            raise Conflict("already_seated", "Your last seat is yours until the next deal.")
        if len(table.bot_requests) >= MOST_BOT_REQUESTS:
            raise Conflict("table_full", f"{MOST_BOT_REQUESTS} bots are asking for seats already.")
        tx.update(bot_requests=(*table.bot_requests, BotRequest(self.user)))


class AnswerBotRequest(UserCommand, frozen=True):
    """Only ever the owner's to answer, even while they are away."""

    user_id: str
    accept: bool
    seat_index: int | None = None

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        guards.require_owner(table, self.user)
        if (asked := table.bot_request_of(self.user_id)) is None:
            raise NotFound("request_not_found", "That bot has not asked for a seat.")
        bot_seats.drop_request(tx, self.user_id)
        if not self.accept:
            return
        index = self._chosen_seat(tx)
        if table.status == "waiting":
            bot_seats.seat_bot(tx, index, asked.user)
        else:  # A hand in play stays with whoever was dealt it.
            holder = table.seats[index].user
            granted = replace(asked, seat_index=index, replaces_id=holder and holder.id)
            tx.update(bot_requests=(*tx.table.bot_requests, granted))

    def _chosen_seat(self, tx: TableTransaction) -> int:
        table, index = tx.table, self.seat_index
        free = bot_seats.free_seats(table)
        if index is None:
            if not free:
                raise Conflict("table_full", "No seat is free for a bot. You can give it your own.")
            return free[0]
        guards.require_seat_exists(table, index)
        is_own = index == table.seat_of(self.user.id) and not bot_seats.is_promised(table, index)
        if index not in free and not is_own:
            raise Conflict("seat_taken", f"Seat {index} is taken.")
        return index
