"""Decks that earlier releases stored, through upgrades, expiry and a move between databases."""

import pytest

from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.sqlite import opened
from cardhall.store.db.upgrade import upgrade
from cardhall.store.decks.results import ResultStore
from cardhall.store.decks.store import DeckStore
from cardhall.store.maintenance.copying import copy_database
from cardhall.store.maintenance.retention import DAY, delete_unused
from cardhall.store.tables.saved_configs import SavedConfigStore
from support.database import database_in
from support.stored import DUMPS, contents, execute, load

pytestmark = pytest.mark.anyio

RELEASED = {dump.stem: dump for dump in DUMPS}
OLD_LINKS = """
    INSERT INTO game_rules (id, name, game, config_json) VALUES
        ('deck', 'B', 'memory_match', '{"faces":["c","d"]}'),
        ('house', 'C', 'four_color', '{}');
"""


@pytest.mark.parametrize("revision", ["0005", "0011"])
async def test_an_upgrade_keeps_open_a_link_whose_maker_was_never_noted(tmp_path, revision):
    execute(load(RELEASED[revision], tmp_path), OLD_LINKS)
    database = database_in(tmp_path)
    try:
        found = [await SavedConfigStore(database).find(n) for n in ("deck", "house")]
        assert [each.name for each in found] == ["B", "C"]
    finally:
        await database.close()


async def test_a_guest_with_only_a_deck_stays_and_a_picture_in_no_deck_expires(tmp_path):
    before = contents(file := load(RELEASED["0012"], tmp_path))
    [deck], database = before["decks"], database_in(tmp_path)
    assert [bool(each["deck_id"]) for each in before["deck_pictures"]].count(False) == 1
    try:
        await database.write(lambda c: delete_unused(c, deck["created_at"] + DAY / 2))
        assert contents(file)["deck_pictures"] == before["deck_pictures"]
        await database.write(lambda c: delete_unused(c, deck["created_at"] + 400 * DAY))
        stored = await DeckStore(database, float).load(deck["id"])
        [picture] = contents(file)["deck_pictures"]
        assert stored.pairs[0][0].picture == picture["id"]
        [missed] = await ResultStore(database).most_missed(deck["id"], 0, 50)
        assert missed.pair == ("dog", "狗")
    finally:
        await database.close()


@pytest.mark.slow
def test_decks_move_to_postgresql_and_back(tmp_path, postgres):
    source = load(RELEASED["0012"], tmp_path)
    between = postgres_engine(postgres.emptied_database())
    with opened(source) as first, opened(tmp_path / "back.db") as last:
        for engine in (first, between, last):
            upgrade(engine)
        copy_database(first, between, lambda *_: None)
        counts = copy_database(between, last, lambda *_: None)
    between.dispose()
    assert all(count for name, count in counts.items() if name.startswith("deck"))
    assert contents(tmp_path / "back.db")["deck_pictures"] == contents(source)["deck_pictures"]
