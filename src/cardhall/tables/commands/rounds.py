"""When the next round is dealt, and who plays a seat meanwhile. Several commands lead to these."""

from cardhall.tables import access
from cardhall.tables.commands import bot_seats, handover, queue
from cardhall.tables.events import BotSeated
from cardhall.tables.model import bot_user
from cardhall.tables.scheduling.due import UNATTENDED_SECONDS
from cardhall.tables.transaction import TableTransaction


def is_between_rounds(tx: TableTransaction) -> bool:
    return tx.table.status == "playing" and tx.state.round_is_over


def deal_if_all_ready(tx: TableTransaction) -> None:
    """Nobody waits for a seat on autoplay, but someone must have asked for the next round."""
    seats = tx.table.awaited_seats
    agreed = any(s.ready for s in seats) and all(s.ready or s.autoplay for s in seats)
    if agreed and is_between_rounds(tx) and not tx.table.paused and _is_attended(tx):
        deal_next(tx)


def deal_next(tx: TableTransaction) -> None:
    handover.hand_over_before_deal(tx)
    if tx.table.queue:
        queue.seat_latecomers(tx)
    _seat_bots_for_outsiders(tx)
    bot_seats.change_bots_before_deal(tx)
    tx.deal()


def set_autoplay(tx: TableTransaction, index: int, on: bool) -> None:
    if not on and tx.table.seat_requests:
        handover.note_holder_is_back(tx, index)
    seat = tx.table.seats[index]
    if seat.autoplay != on or seat.missed_turns:
        tx.update_seat(index, autoplay=on, missed_turns=0)


def _is_attended(tx: TableTransaction) -> bool:
    """Bots alone would otherwise play for ever at a table that its owner has forgotten."""
    table = tx.table
    is_recent = tx.now - table.attended_at <= UNATTENDED_SECONDS
    return bool(table.people) or is_recent or table.owner_id in tx.connected_ids


def _seat_bots_for_outsiders(tx: TableTransaction) -> None:
    """A seat that is kept for someone who has left the circle would go on filling their ledger."""
    asked_for = {request.seat_index for request in tx.table.seat_requests}
    for index, seat in enumerate(tx.table.seats):
        is_gone = seat.left and seat.user and access.is_outsider(tx.table, seat.user.id)
        if is_gone and index not in asked_for:
            tx.emit(BotSeated(bot := bot_user("normal", index)))
            handover.replace_player(tx, index, bot)
