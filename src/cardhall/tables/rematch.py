"""A rematch, which takes commands to two tables."""

from contextlib import suppress

from cardhall.common.refusals import Conflict
from cardhall.common.store_errors import WriteConflict
from cardhall.common.user import User
from cardhall.tables.commands.create import CreateRematch, ProposeRematch
from cardhall.tables.commands.seating import Join
from cardhall.tables.hall import Hall
from cardhall.tables.ports import Store
from cardhall.tables.views.snapshot import Snapshot


async def join_rematch(hall: Hall, store: Store, table_id: str, user: User) -> Snapshot:
    """Sit down at the table that follows a finished one, making it if nobody has yet."""
    proposed = (await hall.table(table_id, user)).rematch_id
    following = await store.load_table(proposed) if proposed else None
    given_up = following and following.status == "finished" and not following.round_number
    in_place_of = proposed if given_up else None
    await hall.execute(ProposeRematch(table_id, user, hall.new_table_id(), in_place_of))
    finished = await hall.table(table_id, user)
    assert finished.rematch_id
    if await store.load_table(finished.rematch_id) is None:
        with suppress(WriteConflict):  # Another player made it in the same moment.
            await hall.execute(CreateRematch(finished.rematch_id, user, finished))
    try:
        return await hall.execute(Join(finished.rematch_id, user, finished.seat_of(user.id)))
    except Conflict:
        return await hall.execute(Join(finished.rematch_id, user))
