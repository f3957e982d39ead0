"""What circles keep about a user. Their rounds stay in the ledger, with an empty name."""

import time
from collections.abc import AsyncIterator
from functools import partial

from sqlalchemy import Connection, select

from cardhall.accounts.model import Identity
from cardhall.circles import changes
from cardhall.circles.model import Circle
from cardhall.store.circles.store import change_circle
from cardhall.store.db.database import Database
from cardhall.store.db.schema import (
    circle_members,
    circles,
    ledger_rounds,
    ledger_scores,
    ledger_spans,
    ledger_totals,
)
from cardhall.store.user_data.declaration import UserColumn, UserData
from cardhall.store.user_data.paging import rows_in_pages


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    return {"circles": _memberships(database, identity.user.id)}


async def _memberships(database: Database, user_id: str) -> AsyncIterator[object]:
    own = (circle_members.c[name] for name in ("role", "joined_at", "has_left"))
    query = (
        select(circles.c.id, circles.c.name, *own).join(circle_members).filter_by(user_id=user_id)
    )
    async for circle in rows_in_pages(database, query, circles.c.id):
        scores = (ledger_scores.c[name] for name in ("points", "won", "bot_played"))
        about = (ledger_rounds.c[name] for name in ("played_at", "game", "rules", "voided_at"))
        rounds = (
            select(ledger_scores.c.number, *about, *scores)
            .join_from(ledger_scores, ledger_rounds)
            .where(ledger_scores.c.circle_id == circle["id"], ledger_scores.c.user_id == user_id)
        )
        yield circle | {"own_rounds": rows_in_pages(database, rounds, ledger_scores.c.number)}


def _leave_circles(connection: Connection, user_id: str) -> None:
    """A circle outlives its owner's account, unless nobody else is in it."""
    own = select(circle_members.c.circle_id).filter_by(user_id=user_id, has_left=False)
    for circle_id in connection.scalars(own.order_by("circle_id")).all():
        change_circle(connection, circle_id, partial(_without, user_id=user_id), time.time())


def _without(circle: Circle, user_id: str) -> Circle | None:
    rest = changes.without(circle, user_id)
    return rest if any(each.has_phone for each in rest.members) else None


CIRCLES = UserData(
    (
        UserColumn(
            circle_members.c.user_id, keeps_guest=True, is_erased=True, exported_in="circles"
        ),
        UserColumn(
            circle_members.c.merged_into, keeps_guest=True, is_erased=False, exported_in=None
        ),
        *(
            UserColumn(column, keeps_guest=True, is_erased=False, exported_in="circles")
            for column in (
                ledger_scores.c.user_id,
                ledger_totals.c.user_id,
                ledger_spans.c.user_id,
                ledger_rounds.c.entered_by,
                ledger_rounds.c.voided_by,
            )
        ),
    ),
    _export,
    _leave_circles,
)
