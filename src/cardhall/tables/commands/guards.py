"""What must be true of a table, and of the caller, before a request goes ahead."""

from cardhall.common.refusals import Conflict, Forbidden, Invalid
from cardhall.common.user import User
from cardhall.tables.model import Status, Table

_STATUS_IN_WORDS: dict[Status, str] = {
    "waiting": "has not started",
    "playing": "has already started",
    "finished": "has finished",
}


def require_status(table: Table, *allowed: Status) -> None:
    if table.status not in allowed:
        raise Conflict("wrong_status", f"The table {_STATUS_IN_WORDS[table.status]}.")


def require_owner(table: Table, user: User) -> None:
    if user.id != table.owner_id:
        raise Forbidden("not_owner", "Only the table's owner can do that.")


def require_seated(table: Table, user: User) -> int:
    index = table.seat_of(user.id)
    if index is None:
        raise Forbidden("not_seated", "You do not have a seat at this table.")
    return index


def require_seat_exists(table: Table, index: int) -> None:
    if index not in range(len(table.seats)):
        raise Invalid(
            "invalid_request", f"seat_index must be 0 to {len(table.seats) - 1}, not {index}."
        )


def require_empty_seat(table: Table, index: int) -> None:
    require_seat_exists(table, index)
    if table.seats[index].user:
        raise Conflict("seat_taken", f"Seat {index} is taken.")


def require_person_at(table: Table, index: int) -> User:
    require_seat_exists(table, index)
    if (person := table.seats[index].person) is None:
        raise Conflict("not_a_person", f"No person sits at seat {index}.")
    return person


def require_in_charge(table: Table, user: User) -> None:
    """The owner, or any player while the owner is away: a lost phone must not stop the table."""
    owner_seat = table.seat_of(table.owner_id)
    owner_is_here = owner_seat is not None and table.seats[owner_seat].connected
    if owner_is_here or user.is_bot or table.seat_of(user.id) is None:
        require_owner(table, user)
