"""A request that was let in, and then waited, writes nothing once its sender may no longer act."""

from functools import partial

import pytest

from cardhall.accounts.permits import ByHost, ByNewcomer, ByUser
from cardhall.store.accounts.site import SiteStore
from cardhall.store.accounts.tokens import MOST_DEVICES, TokenStore
from cardhall.store.accounts.transfers import TransferStore
from cardhall.store.accounts.users import UserStore
from cardhall.store.tables.saved_configs import SavedConfigStore
from cardhall.store.user_data.delete_user import UserEraser
from cardhall.tables.commands import lost_seats, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.queries import GetSnapshot
from cardhall.tables.model import Settings
from support.four_color import match_of
from support.hall import refusal
from support.staging import guest

pytestmark = pytest.mark.anyio


@pytest.fixture
def users(rig):
    return UserStore(rig.database, rig.clock.now)


@pytest.fixture
def tokens(rig):
    return TokenStore(rig.database, rig.clock.now)


def ways_out(rig, users, user):
    return [
        ("banned", partial(users.set_standing, ByHost(), user.id, banned=True)),
        ("unauthorized", partial(UserEraser(rig.database).erase, user.id)),
    ]


async def test_nothing_is_written_for_a_user_who_is_banned_deleted_or_signed_out(
    rig, users, tokens
):
    for way in range(3):
        user, token = await guest(rig.database, "Mei")
        permit = ByUser(user.id, token)
        signed_out = ("unauthorized", partial(tokens.revoke, token))
        code, happen = [*ways_out(rig, users, user), signed_out][way]
        await happen()
        for write in (
            users.register(permit, user.id, "Mei", "a hash"),
            users.rename(permit, user.id, "May"),
            users.set_avatar(permit, user.id, b"a picture"),
            users.set_password(permit, user.id, "a hash"),
            tokens.revoke_others(permit, user.id, token, None),
            TransferStore(rig.database, rig.clock.now).offer(permit, user.id),
            SavedConfigStore(rig.database).save(permit, user.id, "four_color", "Ours", {}),
        ):
            assert await refusal(write) == code


async def test_a_user_who_is_banned_or_deleted_neither_makes_nor_joins_a_table(rig, users):
    settings = Settings(game="four_color")
    table = await rig.hall.execute(
        CreateTable(rig.hall.new_table_id(), await rig.guest(), settings)
    )
    for way in range(2):
        user = await rig.guest()
        code, happen = ways_out(rig, users, user)[way]
        await happen()
        assert (
            await refusal(rig.hall.execute(CreateTable(rig.hall.new_table_id(), user, settings)))
            == code
        )
        assert await refusal(rig.hall.execute(seating.Join(table.id, user, None))) == code
        assert await rig.store.table_ids_of(user.id) == []
    assert (await rig.hall.execute(GetSnapshot(table.id, user))).seats == table.seats


@pytest.mark.parametrize("in_memory", [True, False])
async def test_a_request_for_a_seat_goes_with_its_user(rig, users, in_memory):
    await rig.stage(match_of("WC"), ("Ann", "Bo", None, None))
    for way in range(2):
        user = await rig.guest("Eve")
        await rig.hall.execute(lost_seats.RequestSeat(rig.table_id, user, 1))
        await ways_out(rig, users, user)[way][1]()
        await (rig.hall.remove_from_all_tables(user) if in_memory else rig.restart())
        assert (await rig.snapshot(0))["seat_requests"] == []


async def test_a_sign_in_that_checked_the_old_password_gets_no_token(rig, users, tokens):
    user = await rig.guest()
    checked = await users.register(ByHost(), user.id, "Mei", "the old hash")
    await users.set_password(ByHost(), user.id, "the new hash")
    assert await refusal(tokens.issue(checked, "")) == "wrong_password"
    assert await refusal(users.register(ByHost(), user.id, "Mei", "x")) == "already_registered"


async def test_a_former_admin_and_a_closed_door_are_noticed_at_the_write(rig, users):
    user, token = await guest(rig.database, "Host")
    site = SiteStore(rig.database)
    as_admin = ByUser(user.id, token, as_admin=True)
    assert await refusal(site.set_sign_ups(as_admin, "closed")) == "not_admin"
    await site.set_sign_ups(ByHost(), "closed")
    assert await refusal(users.add_guest(ByNewcomer(), "Bo")) == "sign_ups_closed"


async def test_one_device_too_many_signs_out_the_one_unseen_for_longest(rig, users, tokens):
    member, issued = await users.add_guest(ByHost(), "Mei"), []
    for _ in range(MOST_DEVICES):
        await rig.clock.advance(1)
        issued.append(await tokens.issue(member, ""))
    assert await tokens.known_among(set(issued)) == set(issued)
    issued.append(await tokens.issue(member, ""))
    assert await tokens.known_among(set(issued)) == set(issued[1:])
