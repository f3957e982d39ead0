"""`mixed_bests.sql` was written by the release that ranked unlike rounds together."""

from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.registry import find_game
from cardhall.engine.values import restore
from cardhall.store.db import schema
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.sqlite import sqlite_engine
from cardhall.store.db.upgrade import migrate, upgrade
from support.stored import execute, load

DUMP = Path(__file__).with_name("mixed_bests.sql")
PAIR = "2x1, groups of 2"
REFILED = {
    # Those that were held.
    ("Ann", f"{PAIR}, 0 ms"): (1, 2),
    ("Ann", f"{PAIR}, timed 30 s, own deck, 2000 ms"): (1, 13),
    ("Ann", f"{PAIR}, timed 30 s"): (1, 14),
    ("Ann", "easy, tile_count 3, undo 99"): (0, 15),
    ("Bo", PAIR): (1, 17),
    # Those that they hid. Rounds of 3 and 4 s had a hint, and one of 5 s a seed.
    ("Ann", PAIR): (1, 7),
    ("Ann", f"{PAIR}, fruit"): (1, 10),
    ("Ann", f"{PAIR}, numbers, 0 ms"): (1, 11),
    ("Ann", f"{PAIR}, own deck"): (1, 12),
    ("Ann", "easy, tile_count 3"): (1, 16),
}


def upgraded_bests(engine):
    upgrade(engine)
    with engine.connect() as connection:
        rows = connection.execute(
            select(schema.best_results, schema.users.c.username).join(schema.users)
        )
        bests = {(row.username, row.variant): (row.cost, row.seconds) for row in rows}
    engine.dispose()
    return bests


@pytest.fixture
def file(tmp_path):
    return load(DUMP, tmp_path)


def test_each_best_moves_to_its_rounds_variant_and_those_that_it_hid_come_back(file):
    assert upgraded_bests(sqlite_engine(file)) == REFILED


def test_postgresql_is_upgraded_alike(file, postgres):
    source, target = sqlite_engine(file), postgres_engine(postgres.new_database())
    with source.connect() as old, target.begin() as new:
        migrate(new, "0005")
        (released := MetaData()).reflect(new)
        for table in released.sorted_tables:
            rows = old.execute(select(table)).mappings().all()
            if rows and table.name != "alembic_version":
                new.execute(table.insert(), rows)
    source.dispose()
    assert upgraded_bests(target) == REFILED


def test_a_best_whose_round_is_not_found_is_kept(file):
    execute(file, "UPDATE best_results SET seconds = 1 WHERE seconds = 17")
    assert upgraded_bests(sqlite_engine(file)) == REFILED | {("Bo", PAIR): (1, 1)}


def test_the_games_rank_new_rounds_under_the_same_names(file):
    upgrade(engine := sqlite_engine(file))
    rounds = schema.game_states.join(schema.tables).join(schema.game_rules)
    columns = schema.game_rules.c.game, schema.game_states.c.state, schema.tables.c.pace
    with engine.connect() as connection:
        rows = connection.execute(select(*columns).select_from(rounds)).all()
    engine.dispose()
    names = set()
    for name, saved, pace in rows:
        game = find_game(name)
        state = restore(saved, game.state_type, game.state_type.fault)
        names.add(capabilities_of(game).ranking.variant_of(state, skips_pauses=pace == "instant"))
    assert names == {variant for _, variant in REFILED}


@pytest.mark.parametrize("state", ["{}", "[", "null"])
def test_damaged_rounds_do_not_stop_the_upgrade(tmp_path, state):
    execute(file := load(DUMP, tmp_path), f"UPDATE game_states SET state = '{state}'")
    assert len(upgraded_bests(sqlite_engine(file))) == 5
