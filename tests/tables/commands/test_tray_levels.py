"""What a table does for a game with chance after the deal, which tray match is."""

import pytest

import cardhall
from cardhall.engine.values import to_json
from cardhall.store.tables.bests import BestStore
from support.tray import use

pytestmark = pytest.mark.anyio


async def test_a_shuffle_is_logged_with_its_outcome_and_survives_a_restart(rig):
    await rig.deal("tray_match", {"difficulty": "easy"})
    shuffled = (await rig.act(0, use("shuffle")))["view"]
    await rig.restart()
    assert await rig.view(0) == shuffled
    await rig.play_round()
    record = await rig.record(1)
    assert record["events"][0]["outcome"] == (await rig.log())[1].outcome
    assert cardhall.replay(record).result == {"won": True}


async def test_the_best_of_each_difficulty_is_the_fewest_power_ups_on_a_fresh_level(rig):
    async def bests_after(config, shuffles):
        await rig.deal("tray_match", config)
        for _ in range(shuffles):
            await rig.act(0, use("shuffle"))
        deal, *shuffled = await rig.log()
        line = shuffled[0].outcome["line"] if shuffled else deal.action_data["deal"]["line"]
        for tile_id in line:
            await rig.act(0, {"action_type": "pick", "action_data": {"tile_id": tile_id}})
        bests = to_json(await BestStore(rig.database).of_user(rig.users[0].id))
        return {best["variant"]: best["cost"] for best in bests}

    easy = {"difficulty": "easy"}
    assert await bests_after(easy | {"seed": "day-2030-01-01"}, 0) == {}
    assert await bests_after(cardhall.Match("tray_match", easy).record()["config"], 0) == {}
    assert await bests_after(easy, 1) == {"easy": 1}
    assert await bests_after(easy, 0) == {"easy": 0}
    assert await bests_after({"difficulty": "medium"}, 1) == {"easy": 0, "medium": 1}


async def test_a_seed_gives_everyone_the_same_level_and_the_same_shuffle(rig):
    async def shuffled(seed):
        await rig.deal("tray_match", {"seed": seed})
        return (await rig.act(0, use("shuffle")))["view"]

    assert await shuffled("monday") == await shuffled("monday") != await shuffled("tuesday")


async def test_a_lone_players_turn_clock_picks_one_tile_and_not_the_whole_level(rig):
    await rig.deal("tray_match", {"difficulty": "easy"}, turn_seconds=5)
    await rig.clock.advance(5)
    assert len((await rig.view(0))["tiles"]) == 35
