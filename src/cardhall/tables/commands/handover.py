"""Moving a seat from one person to another during play, now or at the next deal."""

from collections.abc import Callable

from msgspec.structs import replace

from cardhall.common.user import User
from cardhall.tables.model import FormerPlayer, Handover, Seat, SeatRequest, Table
from cardhall.tables.transaction import TableTransaction

MOST_FORMER_PLAYERS = 100


def give_seat(tx: TableTransaction, index: int, user: User, *, at_deal: bool = False) -> None:
    """The owner's seat brings the table with it. Its first holder keeps the right to return."""
    table, seat = tx.table, tx.table.seats[index]
    assert seat.user
    if table.seat_of(table.owner_id) == index:
        tx.update(owner_id=user.id)
    displaced_id = seat.displaced_id
    if seat.user.id != user.id:
        tx.note(handovers=(*table.handovers, Handover(index, seat.user.id, at_deal)))
        displaced_id = None if displaced_id == user.id else displaced_id or seat.user.id
        replace_player(tx, index, user)
    back = {"left": False, "autoplay": False, "ready": False, "missed_turns": 0}
    tx.update_seat(index, displaced_id=displaced_id, **back)
    drop_requests(tx, lambda r: r.user.id == user.id or _can_be_refused(r, index))
    ensure_owner(tx)


def replace_player(tx: TableTransaction, index: int, user: User) -> None:
    """Points belong to the player, so each takes their own to and from the seat."""
    table, seats = tx.table, list(tx.table.seats)
    seats[index] = Seat(user, since_round=table.round_number)
    former = [each for each in table.former_players if each.user.id != user.id]
    for own in (each for each in table.former_players if each.user.id == user.id):
        seats[index] = replace(seats[index], score=own.score, extra_seconds=own.extra_seconds)
    if table.round_number:
        former.append(_as_former_player(tx, index))
    tx.update(
        seats=tuple(seats),
        former_players=tuple(former[-MOST_FORMER_PLAYERS:]),
        queue=tuple(each for each in table.queue if each.user.id != user.id),
    )
    drop_requests(tx, lambda request: request.user.id == user.id)
    end_watching(tx, user.id)


def end_watching(tx: TableTransaction, user_id: str) -> None:
    if tx.table.is_watching_owner(user_id):
        tx.note(owner_watches=False)


def hand_over_before_deal(tx: TableTransaction) -> None:
    tx.note(handovers=())
    granted = [request for request in tx.table.seat_requests if request.at_next_deal]
    for request in sorted(granted, key=lambda each: not each.is_return):
        if request in tx.table.seat_requests:
            give_seat(tx, request.seat_index, request.user, at_deal=True)


def defer_without_second_approver(tx: TableTransaction) -> bool:
    """Where no second player is here to approve, a bot finishes the round. Whether any is new."""
    table = tx.table
    stalled = [
        request
        for request in table.seat_requests
        if request.approved_by
        and not request.at_next_deal
        and not _can_get_second_approval(table, request)
    ]
    for request in stalled:
        put_request(tx, replace(request, at_next_deal=True))
        tx.update_seat(request.seat_index, autoplay=True)
    return bool(stalled)


def note_holder_is_back(tx: TableTransaction, index: int) -> None:
    """The seat was not lost after all."""
    requests = [each for each in tx.table.seat_requests if _can_be_refused(each, index)]
    drop_requests(tx, lambda each: each in requests)
    if any(each.at_next_deal for each in requests):
        tx.update_seat(index, autoplay=False)


def approver_ids(table: Table, request: SeatRequest) -> set[str]:
    """The players whose approval counts. One who was handed a seat could be anyone's double."""
    return {
        seat.person.id
        for index, seat in enumerate(table.seats)
        if seat.person and index != request.seat_index and seat.displaced_id is None
    }


def put_request(tx: TableTransaction, request: SeatRequest) -> None:
    """In place of its user's earlier one."""
    others = (each for each in tx.table.seat_requests if each.user.id != request.user.id)
    tx.update(seat_requests=(*others, request))


def drop_requests(tx: TableTransaction, is_dropped: Callable[[SeatRequest], bool]) -> None:
    kept = tuple(each for each in tx.table.seat_requests if not is_dropped(each))
    if kept != tx.table.seat_requests:
        tx.update(seat_requests=kept)


def ensure_owner(tx: TableTransaction) -> None:
    table = tx.table
    is_present = table.seat_of(table.owner_id) is not None or table.is_queued(table.owner_id)
    if table.people and not (is_present or table.owner_watches):
        tx.update(owner_id=table.people[0].id)


def _as_former_player(tx: TableTransaction, index: int) -> FormerPlayer:
    table, seat = tx.table, tx.table.seats[index]
    assert seat.user
    scored = {each.last_round for each in table.former_players if each.seat_index == index}
    played_it_out = tx.state.round_is_over and table.round_number not in scored
    last_round = table.round_number if played_it_out else table.round_number - 1
    return FormerPlayer(seat.user, seat.score, index, last_round, seat.extra_seconds)


def _can_be_refused(request: SeatRequest, index: int) -> bool:
    return request.seat_index == index and not request.is_return


def _can_get_second_approval(table: Table, request: SeatRequest) -> bool:
    connected = {seat.person.id for seat in table.seats if seat.person and seat.connected}
    return bool((approver_ids(table, request) & connected).difference(request.approved_by))
