"""Only like is ranked with like."""

from random import Random

import pytest

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.registry import find_game
from cardhall.games import memory_match, tray_match

FACES = list("abcdefgh")
# For each field of a config, values that each make another variant. The rest cannot: they fix
# the deal or need company, and such a round is not ranked.
UNLIKE = {
    "memory_match": {
        "difficulty": ["easy"],
        "theme": ["fruit", "numbers", "shapes"],
        "faces": [FACES],
        "max_face_up_count": [4],
        "flip_back_delay_ms": [0, 900, 999, 2000],
        "time_limit_seconds": [30, 30.5, 86_400],
    },
    "tray_match": {
        "difficulty": ["easy"],
        "mode": ["color_shape"],
        "tile_count": [30],
        "capacity": [8],
        "match_count": [2],
        "power_ups": [{"undo": 99}, {"shuffle": 0}, {"move_out": 2}],
    },
}
OTHER_FIELDS = {"grid_cols", "grid_rows", "layout", "seats", "first_player_index", "deal"}
# These describe `faces`, and all decks count as one theme.
OTHER_FIELDS |= {"deck_id", "pictures", "languages"}


def variant(name, config, *, skips_pauses=False):
    game = find_game(name)
    state = game.init(referee.prepare(game, config, 1, Random(0)))
    return capabilities_of(game).ranking.variant_of(state, skips_pauses=skips_pauses)


@pytest.mark.parametrize(
    ("game", "module"), [("memory_match", memory_match), ("tray_match", tray_match)]
)
def test_each_field_that_makes_a_round_harder_or_quicker_makes_another_variant(game, module):
    fields = UNLIKE[game]
    assert set(module.config.Config.__struct_fields__) - OTHER_FIELDS == fields.keys()
    configs = [{}, *({name: value} for name, values in fields.items() for value in values)]
    assert len({variant(game, config) for config in configs}) == len(configs)


@pytest.mark.parametrize(
    ("config", "name"),
    [
        ({}, "4x4, groups of 2"),
        ({"theme": "emoji", "flip_back_delay_ms": 1000}, "4x4, groups of 2"),
        ({"grid_cols": 3, "grid_rows": 4}, "4x3, groups of 2"),
        ({"theme": "fruit"}, "4x4, groups of 2, fruit"),
        ({"theme": "emoji", "faces": FACES}, "4x4, groups of 2, own deck"),
        (
            {"faces": FACES, "flip_back_delay_ms": 2000, "time_limit_seconds": 120},
            "4x4, groups of 2, timed 120 s, own deck, 2000 ms",
        ),
    ],
)
def test_a_memory_variant_names_only_what_is_unusual(config, name):
    assert variant("memory_match", config) == name


def test_skipped_pauses_count_as_no_delay_and_change_nothing_in_a_game_with_none():
    no_delay = variant("memory_match", {"flip_back_delay_ms": 0})
    assert variant("memory_match", {}, skips_pauses=True) == no_delay
    assert variant("tray_match", {}, skips_pauses=True) == variant("tray_match", {}) == "medium"
