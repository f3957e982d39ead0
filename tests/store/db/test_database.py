import asyncio
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec.structs import replace
from sqlalchemy import select

from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.games import four_color
from cardhall.store.db import schema, upgrade
from cardhall.store.db.database import FILE_NAME, Database
from cardhall.store.db.sqlite import BUSY_SECONDS, opened
from support.database import database_in
from support.four_color import match_of
from support.hall import Rig

pytestmark = pytest.mark.anyio


async def rows(database, table):
    return await database.read(lambda connection: connection.execute(select(table)).all())


async def test_the_migrations_build_exactly_the_schema(database):
    with database.engine.begin() as connection:
        schema.metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        upgrade.migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


async def test_alembic_takes_a_new_database_to_be_at_the_latest_revision(database):
    revision = await database.read(lambda c: MigrationContext.configure(c).get_current_revision())
    assert revision == upgrade.REVISION


def test_the_schema_names_the_latest_migration():
    assert upgrade.known_revisions()[0] == schema.REVISION


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_commit_is_synced_to_disk_and_references_are_checked(database):
    def pragmas(connection):
        names = ("journal_mode", "synchronous", "foreign_keys", "fullfsync", "checkpoint_fullfsync")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert await database.write(pragmas) == ["wal", 2, 1, 1, 1]


def test_a_migration_that_fails_leaves_no_half_of_a_schema(tmp_path, monkeypatch):
    def fail_halfway(connection, migrate=upgrade.migrate):
        migrate(connection)
        connection.exec_driver_sql("not SQL")

    monkeypatch.setattr(upgrade, "_create", fail_halfway)
    with pytest.raises(upgrade.UnusableDatabase):
        database_in(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []


async def test_one_writes_conflict_fails_no_other_write_in_its_batch(database):
    def adding(*ids):
        values = [{"id": each, "name": "", "game": "", "config_json": {}} for each in ids]
        return database.write(lambda c: c.execute(schema.game_rules.insert(), values).rowcount)

    outcomes = await asyncio.gather(
        adding("a"), adding("b", "a"), adding("c"), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [int, WriteConflict, int]
    assert sorted(row.id for row in await rows(database, schema.game_rules)) == ["a", "c"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_the_writer_keeps_its_connection_but_nothing_of_a_commit_that_failed(database):
    def refused_at_commit(connection):
        connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        connection.execute(schema.saved_rules.insert(), {"user_id": "none", "rules_id": "none"})

    first = await database.write(lambda connection: connection)
    assert await database.write(lambda connection: connection) is first
    with pytest.raises(WriteConflict):
        await database.write(refused_at_commit)
    assert await database.write(lambda c: c.execute(select(schema.saved_rules)).all()) == []


async def test_the_log_fences_a_writer_whose_table_is_stale(rig):
    await rig.stage(match_of("WC WH"))
    stale = Rig(rig.database)
    stale.table_id, stale.users = rig.table_id, rig.users
    request = replace(await stale.request(0, "play WH"), request_id="its own")
    await rig.act(0, "play WC")
    with pytest.raises(WriteConflict):
        await stale.send(0, request)
    assert await stale.snapshot(0) == await rig.snapshot(0)


async def test_the_five_tables_hold_the_users_the_rules_the_table_its_state_and_its_log(rig):
    await rig.stage(match_of("WC"), level="hard")
    dealt = await rig.view(0)
    await rig.act(0, "play WC")
    users = {row.id: row for row in await rows(rig.database, schema.users)}
    [rules], [table], [state] = [
        await rows(rig.database, each)
        for each in (schema.game_rules, schema.tables, schema.game_states)
    ]
    seated = [users[seat["user"]] for seat in table.seats]
    assert [(u.is_bot, u.bot_level) for u in seated] == [(False, None), *[(True, "hard")] * 3]
    assert (rules.game, rules.name, rules.id) == ("four_color", "standard", table.rules_id)
    assert (state.round_number, state.dealer_index, state.sequence_number) == (1, 0, 1)
    assert four_color.get_state(four_color.state_from_json(state.state), 0) == dealt
    assert [row.player_id for row in await rig.log()] == [None, rig.users[0].id]


async def add_and_delete(database, name):
    row = {"id": "a", "name": name, "game": "", "config_json": {}}
    await database.write(lambda c: c.execute(schema.game_rules.insert(), row))
    await database.write(lambda c: c.execute(schema.game_rules.delete()))


def files_with(text, folder):
    """Read by another process, since closing a file would drop this one's locks on it."""
    found = subprocess.run(["grep", "-rl", text, folder], capture_output=True, text=True)
    return found.stdout.split()


async def test_truncating_the_log_leaves_nothing_of_a_deleted_row(database, tmp_path):
    await add_and_delete(database, "Zebedee")
    assert bool(files_with("Zebedee", tmp_path)) == (database.engine.dialect.name == "sqlite")
    await database.truncate_log()
    assert files_with("Zebedee", tmp_path) == []


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_reader_delays_the_truncation_and_no_write(database, tmp_path, monkeypatch):
    monkeypatch.setattr("cardhall.store.db.database.RETRY_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM users").fetchall()
        async with asyncio.timeout(BUSY_SECONDS - 1):
            await add_and_delete(database, "Zebedee")
            await database.truncate_log()
            await add_and_delete(database, "Another")
        assert files_with("Zebedee", tmp_path)
    await eventually(lambda: not files_with("Zebedee", tmp_path))


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_command_beside_the_server_never_checkpoints(database, tmp_path):
    """Two that checkpoint could meet the WAL-reset bug of SQLite before 3.51.3."""
    file, large = tmp_path / FILE_NAME, "x" * 5_000_000
    before = file.stat().st_size
    with opened(file) as engine:
        await add_and_delete(command := Database(engine), large)
        await command.truncate_log()
        await command.close()
    assert file.stat().st_size == before
    await add_and_delete(database, "small")
    assert file.stat().st_size > len(large)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("is_sound", [True, False])
async def test_writes_wait_for_a_check_and_reads_do_not(database, is_sound):
    checked = threading.Event()
    database.hold_writes_for(lambda: checked.wait(30) and is_sound)
    row = {"id": "a", "name": "", "game": "", "config_json": {}}
    write = asyncio.create_task(
        database.write(lambda c: c.execute(schema.game_rules.insert(), row))
    )
    await asyncio.wait([write], timeout=0.1)
    assert await rows(database, schema.game_rules) == []
    checked.set()
    await asyncio.wait([write])
    assert isinstance(write.exception(), StoreUnavailable) != is_sound
    assert len(await rows(database, schema.game_rules)) == is_sound


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
