"""An upgrade fills in the sums and the copied columns just as the server's writes do."""

from random import Random

import pytest
from sqlalchemy import MetaData, column, select
from sqlalchemy import table as table_clause

from cardhall.accounts.permits import ByHost
from cardhall.circles import changes
from cardhall.circles.ledger import EVENING_GAP_SECONDS, NewRound, NewScore
from cardhall.store.circles.ledger_writes import enter_round
from cardhall.store.circles.store import CircleStore
from cardhall.store.db import schema, upgrade
from cardhall.store.db.migrations.versions import v0015_growth
from cardhall.store.maintenance.ledger_audit import ledger_faults
from cardhall.tables.commands import play
from support.four_color import match_of

pytestmark = pytest.mark.anyio


def fill_ledger(connection, user_ids):
    rng = Random(1)
    for number in range(40):
        stake, helped = rng.randrange(3), rng.randrange(4)
        scores = [
            NewScore(user_id, -stake if place else stake, not place, place == helped)
            for place, user_id in enumerate(rng.sample(user_ids, 2))
        ]
        rules, length = rng.choice(["standard", "putian"]), rng.choice([None, 20, 30])
        new = NewRound(game="four_color", rules=rules, scores=scores, event_count=length)
        enter_round(connection, "ours", new, now=number // 2 * 2 * EVENING_GAP_SECONDS)


def rows_in(connection):
    return {
        table: [
            row._asdict() for row in connection.execute(select(table).order_by(*table.primary_key))
        ]
        for table in schema.metadata.sorted_tables
    }


async def test_the_upgrade_works_out_what_writes_would_have(rig):
    await rig.stage(match_of("WC"), ("Ann", "Bo", None, None))
    await rig.ask(0, play.End)
    await rig.stage(match_of("WC"), ("Cy", "Di", "Ed", None))
    circle = changes.found("ours", "Ours", "code", rig.users[0], 0)
    await CircleStore(rig.database, rig.clock.now).insert(ByHost(), circle)
    with rig.database.engine.begin() as connection:
        fill_ledger(connection, [user.id for user in rig.users[:3]])
        written = rows_in(connection)
        schema.metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        upgrade.migrate(connection, v0015_growth.down_revision)
        (older := MetaData()).reflect(connection)
        for table, rows in written.items():
            if rows and table.name in older.tables:
                kept = table_clause(
                    table.name,
                    *(
                        column(c.name, c.type)
                        for c in table.c
                        if c.name in older.tables[table.name].c
                    ),
                )
                connection.execute(
                    kept.insert(), [{c.name: row[c.name] for c in kept.c} for row in rows]
                )
        upgrade.migrate(connection)
        assert rows_in(connection) == written
        assert len(written[schema.ledger_records]) > 30
        assert {row["is_finished"] for row in written[schema.table_people]} == {True, False}
        assert list(ledger_faults(connection)) == []
