import pytest

from cardhall.engine.values import to_json
from cardhall.tables.commands import play, seating, settings
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Settings
from cardhall.tables.views.lobby import LISTED_SECONDS
from support.four_color import match_of
from support.hall import unread

pytestmark = pytest.mark.anyio


def names(listing):
    return [[table["name"] for table in listing[part]] for part in ("mine", "open")]


async def test_the_lobby_is_live_puts_my_tables_apart_and_hides_others_private_ones(rig):
    ann, bo = await rig.guest("Ann"), await rig.guest("Bo")
    subscription = await rig.hall.lobby.subscribe(bo.id)

    async def pushed():
        await rig.clock.advance(1)
        return list(map(names, await unread(subscription)))

    assert await pushed() == [[[], []]]
    hidden = await rig.hall.execute(
        CreateTable(rig.hall.new_table_id(), ann, Settings(game="four_color", name="hidden"))
    )
    assert await pushed() == []
    shown = await rig.hall.execute(
        CreateTable(
            rig.hall.new_table_id(),
            ann,
            Settings(game="four_color", name="shown", is_private=False),
        )
    )
    assert await pushed() == [[[], ["shown"]]]
    await rig.hall.execute(seating.Join(hidden.id, bo, None))
    await rig.hall.execute(seating.Join(shown.id, bo, None))
    assert await pushed() == [[["shown", "hidden"], []]]
    await rig.hall.execute(seating.RemovePlayer(shown.id, ann, 1))
    await rig.hall.execute(play.End(hidden.id, ann))
    assert await pushed() == [[[], []]]
    await rig.hall.execute(seating.Readmit(shown.id, ann, bo.id))
    assert await pushed() == [[[], ["shown"]]]
    await rig.hall.execute(settings.SetPrivacy(shown.id, ann, True))
    assert await pushed() == [[[], []]]


async def test_a_listed_table_that_nobody_attends_leaves_the_lobby_but_not_its_players(rig):
    await rig.stage(match_of("WC"), name="ours", is_private=False)
    await rig.clock.advance(LISTED_SECONDS + 1)
    listings = [await rig.hall.lobby.listing(rig.user(seat).id) for seat in (0, None)]
    assert [names(to_json(each)) for each in listings] == [[["ours"], []], [[], []]]


async def test_moves_do_not_disturb_the_lobby_and_waiting_tables_come_first(rig):
    await rig.hall.execute(
        CreateTable(
            rig.hall.new_table_id(),
            await rig.guest(),
            Settings(game="four_color", name="older, waiting", is_private=False),
        )
    )
    await rig.clock.advance(1)
    await rig.stage(match_of("WC"), name="playing", is_private=False)
    subscription = await rig.hall.lobby.subscribe(rig.spectator.id)
    await rig.act(0, "play WC")
    await rig.clock.advance(2)
    assert list(map(names, await unread(subscription))) == [[[], ["older, waiting", "playing"]]]


async def test_a_code_that_is_taken_is_drawn_again_and_a_finished_table_gives_its_own_up(rig):
    ann, draws = await rig.guest(), iter([7, 7, 8])
    rig.rng.randrange = lambda _: next(draws)
    tables = [
        await rig.hall.execute(
            CreateTable(rig.hall.new_table_id(), ann, Settings(game="four_color"))
        )
        for _ in range(2)
    ]
    assert [table.code for table in tables] == ["000007", "000008"]
    assert to_json(await rig.hall.execute(play.End(tables[0].id, ann)))["code"] is None
    assert [await rig.store.find_code(t.code) for t in tables] == [None, tables[1].id]
