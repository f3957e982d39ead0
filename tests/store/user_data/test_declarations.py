import pytest

from cardhall.accounts.model import Identity
from cardhall.store.accounts.users import UserStore
from cardhall.store.db import schema
from cardhall.store.user_data.domains import DOMAINS, USER_COLUMNS

pytestmark = pytest.mark.anyio

PERSON_WORDS = ("user", "player", "owner", "admin", "author", "member", "sender")


def holds_a_user(column):
    named_for_one = column.name.endswith(tuple(f"{word}_id" for word in PERSON_WORDS))
    return named_for_one or column.references(schema.users.c.id)


def test_every_column_that_holds_a_user_is_declared_once():
    columns = [column for table in schema.metadata.sorted_tables for column in table.c]
    assert sorted(str(each.column) for each in USER_COLUMNS) == sorted(
        map(str, filter(holds_a_user, columns))
    )


@pytest.mark.parametrize("domain", DOMAINS)
async def test_a_column_is_exported_in_the_part_that_it_names(rig, domain):
    member = await UserStore(rig.database, rig.clock.now).find((await rig.guest()).id)
    parts = await domain.export(rig.database, Identity(member, "", ""))
    assert {each.exported_in for each in domain.columns} - {None} <= parts.keys()
