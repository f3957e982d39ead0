"""An odd value in any field of a config or a score sheet is refused, or else it works."""

from contextlib import suppress

import pytest

import cardhall
from cardhall.engine.errors import InvalidConfig, InvalidHand
from cardhall.engine.extensions import find_scorer
from cardhall.engine.registry import built_in_names
from support.odd_values import with_each_odd_value


@pytest.mark.parametrize("keeps_deal", [True, False])
@pytest.mark.parametrize("game", built_in_names())
def test_a_config_is_refused_or_can_be_played_and_replayed(game, keeps_deal):
    full = cardhall.Match(game, seed=1).record()["config"]  # It names every field.
    if not keeps_deal:
        full = {name: value for name, value in full.items() if name not in ("deal", "layout")}
    accepted = 0
    for config in with_each_odd_value(full):
        try:
            match = cardhall.Match(game, config, seed=1)
        except InvalidConfig:
            continue
        accepted += 1
        seat = match.waiting_for()[0]
        match.act(seat, match.view(seat)["legal_actions"][0])
        assert cardhall.replay(match.record()).view(seat) == match.view(seat)
    assert accepted


def test_a_score_sheet_is_refused_or_settled():
    sheet = {
        "hands": [
            "红帅仕相 绿马×2 黄兵 红兵 绿卒 侯 白士 [GE GE GE] [WC×4] [黄车马炮]",
            "",
            "",
            "",
        ],
        "config": {"rules": "putian", "dealer_index": 0},
        "winner": 0,
        "card": "白士",
        "bonus_card": "",
        "declared": [0],
    }
    scorer, winners = find_scorer("four_color"), []
    for odd in with_each_odd_value(sheet):
        with suppress(InvalidHand, InvalidConfig):
            winners.append(scorer(odd).result.winner)
    assert set(winners) == {0}
