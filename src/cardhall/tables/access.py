"""Who may see a table. Its snapshots, streams, records, talk and the lobby all ask here."""

from cardhall.common.refusals import Forbidden, not_member
from cardhall.tables.model import Table


def may_see(table: Table, user_id: str) -> bool:
    return not (
        is_outsider(table, user_id) or table.has_removed(user_id) or lacks_password(table, user_id)
    )


def require_may_see(table: Table, user_id: str) -> None:
    if is_outsider(table, user_id):
        raise not_member()
    if table.has_removed(user_id):
        raise Forbidden("removed", "The owner has removed you from this table.")
    if lacks_password(table, user_id):
        raise Forbidden("password_required", "This table needs its password.")


def is_outsider(table: Table, user_id: str) -> bool:
    return table.settings.circle_id is not None and user_id not in table.members.user_ids


def lacks_password(table: Table, user_id: str) -> bool:
    return table.settings.password_hash is not None and user_id not in table.admitted


def is_listed_for(table: Table, user_id: str) -> bool:
    """A table with a password may be listed, but only `may_see` shows who sits at it."""
    return not table.settings.is_private and not table.has_removed(user_id)
