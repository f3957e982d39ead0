"""What the server itself does to a table, for an admin, for an account or as time passes."""

from msgspec.structs import replace

from cardhall.common.user import User
from cardhall.tables import access
from cardhall.tables.commands import handover
from cardhall.tables.commands.base import SystemCommand
from cardhall.tables.commands.seating import send_away
from cardhall.tables.model import CircleMembers, Status
from cardhall.tables.transaction import TableTransaction

DAY = 24 * 3600
ABANDONED_AFTER: dict[Status, int] = {"waiting": 30 * DAY, "playing": 366 * DAY}


class Wake(SystemCommand, frozen=True):
    """Loading a table is enough to set its timers, and to show who has disconnected."""


class Evict(SystemCommand, frozen=True):
    """Close the table's streams and drop it from memory."""


class EndByAdmin(SystemCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        tx.finish()
        tx.note(ended_by_admin=True)


class EndIfAbandoned(SystemCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        if tx.now - tx.table.attended_at >= ABANDONED_AFTER.get(tx.table.status, float("inf")):
            tx.finish()


class RemoveUser(SystemCommand, frozen=True):
    """For a user who is banned or deleted."""

    user_id: str

    def apply(self, tx: TableTransaction) -> None:
        send_away(tx, self.user_id)


class SetCircleMembers(SystemCommand, frozen=True):
    members: CircleMembers

    def apply(self, tx: TableTransaction) -> None:
        if self.members.revision > tx.table.members.revision:
            tx.note(members=self.members)
        for user in tx.table.users_shown:
            if not user.is_bot and access.is_outsider(tx.table, user.id):
                send_away(tx, user.id)


class RefreshUser(SystemCommand, frozen=True):
    """Show a user's new name or picture."""

    user: User

    def apply(self, tx: TableTransaction) -> None:
        table, user = tx.table, self.user
        for index, seat in enumerate(table.seats):
            if seat.user and seat.user.id == user.id:
                tx.update_seat(index, user=user)
        if asked := table.request_of(user.id):
            handover.put_request(tx, replace(asked, user=user))
        if table.has_removed(user.id):
            tx.update(removed=tuple(user if u.id == user.id else u for u in table.removed))
        for name in ("queue", "former_players", "bot_requests"):
            old = getattr(table, name)
            if (
                new := tuple(replace(x, user=user) if x.user.id == user.id else x for x in old)
            ) != old:
                tx.update(**{name: new})
