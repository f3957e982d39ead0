"""Accounts whose names were told apart by what cannot be seen all still open after the upgrade."""

import pytest

from cardhall.accounts.names import folded
from cardhall.accounts.permits import ByHost
from cardhall.store.accounts.users import UserStore
from support.database import database_in
from support.hall import refusal
from support.stored import DUMPS, execute, load

pytestmark = pytest.mark.anyio
NAMES = ("Mei\u200b", "Mei", "Lan\u200b", "\u3164", "Bo  Li")


async def test_each_signs_in_by_its_own_name_and_its_visible_name_is_taken(tmp_path):
    file = load(next(dump for dump in DUMPS if dump.stem == "0005"), tmp_path)
    for number, name in enumerate(NAMES):
        execute(
            file,
            "INSERT INTO users (id, username, sign_in_name, password_hash, is_bot, created_at, "
            f"seen_at) VALUES ('{number}', '{name}', '{folded(name)}', 'a hash', 0, {number}, 0)",
        )
    database = database_in(tmp_path)
    users = UserStore(database, lambda: 0.0)
    for number, name in enumerate(NAMES):
        assert (await users.find_account(name)).user.id == str(number)
        await users.set_password(ByHost(), str(number), "another hash")
    guest = (await users.add_guest(ByHost(), "guest")).user
    for name in ("Mei", "Lan", "Bo Li"):
        assert await refusal(users.register(ByHost(), guest.id, name, "a hash")) == "name_taken"
    await database.close()
