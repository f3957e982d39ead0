"""Who may do what in a room. The caller has already passed the table's or circle's own policy."""

from cardhall.chat.model import Room
from cardhall.circles import changes
from cardhall.circles.model import Circle, Role
from cardhall.tables.model import Table


def room_of_circle(circle: Circle, user_id: str) -> Room:
    caller = circle.caller(user_id)
    peers = (each.user.id for each in circle.members if not changes.outranks(caller, each))
    return Room(
        table_id=None,
        circle_id=circle.id,
        is_moderator=changes.has_role(caller, "co_owner"),
        immune_ids=frozenset(peers),
    )


def room_of_table(table: Table, role: Role | None, user_id: str) -> Room:
    """A spectator may be looking at a hand over someone's shoulder.

    `role` is the user's in the table's circle, and `None` if there is no such circle any more.
    """
    in_play = table.status == "playing"
    is_apart = in_play and not table.settings.spectators_may_talk
    seat_holders = table.ids_with_kept_seats if in_play else frozenset()
    return Room(
        table_id=table.id,
        circle_id=table.settings.circle_id if role else None,
        is_moderator=user_id == table.owner_id or role in ("owner", "co_owner"),
        immune_ids=frozenset({user_id, table.owner_id}),
        speaks_to_spectators=is_apart and table.seat_of(user_id) is None,
        hears_spectators=user_id not in seat_holders,
        kept_from_spectators=seat_holders,
    )
