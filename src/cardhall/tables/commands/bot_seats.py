"""How an outside bot gets a seat, and who has it afterwards. Several commands lead to these."""

from cardhall.common.user import User
from cardhall.tables.commands import handover
from cardhall.tables.events import BotSeated
from cardhall.tables.model import Seat, Table, bot_user
from cardhall.tables.transaction import TableTransaction


def free_seats(table: Table) -> list[int]:
    """Empty ones first, and then those of the server's bots. A person's is never free."""
    free = [
        index
        for index, seat in enumerate(table.seats)
        if (seat.user is None or (seat.user.is_bot and not seat.outside_bot))
        and not is_promised(table, index)
    ]
    return sorted(free, key=lambda i: (table.seats[i].user is not None, not table.seats[i].left))


def is_promised(table: Table, index: int) -> bool:
    return any(request.seat_index == index for request in table.bot_requests)


def drop_request(tx: TableTransaction, user_id: str) -> None:
    if tx.table.bot_request_of(user_id):
        tx.update(bot_requests=tuple(r for r in tx.table.bot_requests if r.user.id != user_id))


def seat_bot(tx: TableTransaction, index: int, bot: User) -> None:
    if index == tx.table.seat_of(tx.table.owner_id):
        tx.note(owner_watches=True)
    handover.replace_player(tx, index, bot)
    tx.update_seat(index, ready=True)


def change_bots_before_deal(tx: TableTransaction) -> None:
    """People who were waiting have sat down already, perhaps in a seat that was promised."""
    for request in tx.table.bot_requests:
        if request.seat_index is None:
            continue
        drop_request(tx, request.user.id)
        table, seat = tx.table, tx.table.seats[request.seat_index]
        is_as_promised = seat.user and seat.user.id == request.replaces_id
        if is_as_promised and _is_owners_to_give(table, seat):
            seat_bot(tx, request.seat_index, request.user)
        elif free := free_seats(table):
            seat_bot(tx, free[0], request.user)
    for index, seat in enumerate(tx.table.seats):
        if seat.left and seat.user and seat.user.is_bot:
            tx.emit(BotSeated(bot := _earlier_bot(tx.table, index)))
            handover.replace_player(tx, index, bot)


def _is_owners_to_give(table: Table, seat: Seat) -> bool:
    return bool(seat.user and seat.user.is_bot) or (
        seat.person is not None and seat.person.id == table.owner_id
    )


def _earlier_bot(table: Table, index: int) -> User:
    """The server's bot that gave the seat up, which comes back with its points."""
    former = (each for each in table.former_players if each.seat_index == index)
    return next((each.user for each in former if each.user.bot_level), bot_user("normal", index))
