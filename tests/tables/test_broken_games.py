"""A game that fails stores nothing, and its table stays as it was."""

import pytest

import cardhall
from cardhall.engine.registry import find_game
from cardhall.tables.commands import play
from support.four_color import Greedy, match_of, play_out
from support.hall import refusal

pytestmark = pytest.mark.anyio
GAME = find_game("four_color")


def fail(*_):
    raise IndexError("a slip in the plug-in")


def once_dealt(original, broken):
    """A method that works on the finished round, and is `broken` on the next."""
    return lambda state, *rest: (
        original(state, *rest) if GAME.result(state) else broken(state, *rest)
    )


FAULTS = {
    "raises": ("next_config", fail),
    "gives no config": ("next_config", lambda *_: None),
    "gives a refused config": ("next_config", lambda *_: {"rules": "none such"}),
    "waits for no real seat": ("waiting_for", once_dealt(GAME.waiting_for, lambda _: [99])),
    "has no view": ("get_state", once_dealt(GAME.get_state, fail)),
    "has a view that is not JSON": ("get_state", once_dealt(GAME.get_state, lambda *_: object())),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_round_that_cannot_be_dealt_is_refused_and_not_stored(rig, monkeypatch, fault):
    await rig.stage(play_out(cardhall.Match("four_color", seed=1), [Greedy()] * 4))
    before, log = await rig.snapshot(0), await rig.log()
    with monkeypatch.context() as patch:
        patch.setattr(GAME, *FAULTS[fault])
        assert await refusal(rig.ask(0, play.Ready)) == "game_unavailable"
    assert (await rig.snapshot(0), await rig.log()) == (before, log)
    assert (await rig.ask(0, play.Ready))["round_number"] == 2


async def test_a_move_whose_position_cannot_be_shown_is_not_stored(rig, monkeypatch):
    await rig.stage(match_of("WC"))
    request, shown = await rig.request(0, "play WC"), GAME.get_state
    monkeypatch.setattr(
        GAME,
        "get_state",
        lambda state, seat: object() if seat == 0 else shown(state, seat),
    )
    assert await refusal(rig.send(0, request)) == "game_unavailable"
    assert len(await rig.log()) == 1
