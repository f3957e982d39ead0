"""Names with Vietnamese marks, in both databases, and through the upgrade that made them equal."""

import pytest
from sqlalchemy import text

from cardhall.accounts.names import folded, name_key
from cardhall.accounts.permits import ByHost
from cardhall.store.accounts.users import UserStore
from cardhall.store.db.database import FILE_NAME, Database
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.sqlite import sqlite_engine
from cardhall.store.db.upgrade import migrate
from support.hall import refusal
from support.names import SAME_NAMES

pytestmark = pytest.mark.anyio


async def register(users, name):
    guest = await users.add_guest(ByHost(), "guest")
    return await users.register(ByHost(), guest.user.id, name, "a hash")


async def test_every_spelling_of_a_name_finds_its_account_and_is_taken(database):
    users = UserStore(database, lambda: 0.0)
    for first, *others in SAME_NAMES:
        account = await register(users, first)
        for spelling in others:
            assert await users.find_account(spelling) == account
            assert await refusal(register(users, spelling)) == "name_taken"


async def test_a_guest_is_found_by_any_spelling_of_their_present_name(database):
    users = UserStore(database, lambda: 0.0)
    guest = await users.add_guest(ByHost(), "Mei")
    guest = await users.rename(ByHost(), guest.user.id, "Đặng Thúy Hòa")
    assert await users.guests_named("đặng thuý hoa\u0300") == [guest]
    for part in ("đẶNG", "THUÝ", "hoa\u0300", "Ho\u0300"):
        assert await users.search(part, 1, 9) == [guest]
    for part in ("Mei", "Dặng", "Hóa"):
        assert await users.search(part, 1, 9) == []


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
async def upgraded(request, tmp_path):
    """The first release's database, with an account for each spelling that it told apart."""
    if request.param == "sqlite":
        engine = sqlite_engine(tmp_path / FILE_NAME)
    else:
        engine = postgres_engine(request.getfixturevalue("postgres").emptied_database())
    names = {folded(name): name for row in SAME_NAMES for name in reversed(row)}
    insert = text(
        "INSERT INTO users (id, username, sign_in_name, password_hash, is_bot, created_at, seen_at)"
        " VALUES (:name, :name, :key, 'a hash', false, :at, 0)"
    )
    with engine.begin() as connection:
        migrate(connection, "0005")
        for at, (key, name) in enumerate(names.items()):
            connection.execute(insert, {"name": name, "key": key, "at": at})
    database = Database.on(engine)
    yield UserStore(database, lambda: 0.0), list(names.values())
    await database.close()


async def test_after_the_upgrade_each_account_signs_in_and_keeps_its_name(upgraded):
    users, names = upgraded
    for name in names:
        assert (await users.find_account(name)).user.id == name
        assert name in [found.user.id for found in await users.search(name_key(name), 99, 99)]
        await users.rename(ByHost(), name, name.upper())
        assert (await users.find_account(name)).user.id == name
        assert await refusal(register(users, name)) == "name_taken"


async def test_nobody_takes_a_spelling_by_which_an_older_account_signs_in(upgraded):
    users, _ = upgraded
    assert await refusal(users.rename(ByHost(), "Hoá", "Hóa")) == "name_taken"
    await users.rename(ByHost(), "Hoá", "Lan")
    assert await refusal(register(users, "Hóa")) == "name_taken"
    assert (await users.find_account("Hóa")).user.id == "Hóa"
