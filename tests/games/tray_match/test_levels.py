import pytest

import cardhall
from support.tray import NO_POWER_UPS, follow_hints, play, stacks

DIFFICULTIES = {"easy": 36, "medium": 90, "hard": 162, "expert": 240}


def dealt(seed=0, **config):
    return cardhall.Match("tray_match", config, seed=seed)


def tiles_of(match):
    return match.record()["config"]["deal"]["tiles"]


def assert_hints_alone_win(match):
    assert follow_hints(match) == {"pick"}
    assert match.result == {"won": True}


@pytest.mark.parametrize(("difficulty", "count"), DIFFICULTIES.items())
def test_a_level_has_its_size_several_layers_and_two_blind_stacks(difficulty, count):
    shapes = set()
    for seed in range(10):
        tiles = tiles_of(dealt(seed, difficulty=difficulty))
        pile = [tile for tile in tiles if not tile.get("blind")]
        assert len(tiles) == count
        assert len({tile["layer"] for tile in pile}) >= 2
        assert len({(tile["x"], tile["y"]) for tile in tiles if tile.get("blind")}) == 2
        shapes.add(frozenset((tile["x"], tile["y"]) for tile in pile))
    assert len(shapes) >= 3


@pytest.mark.parametrize("mode", ["pictures", "color_shape"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_alone_win_with_no_power_up(difficulty, mode):
    for seed in range(3):
        assert_hints_alone_win(dealt(seed, difficulty=difficulty, mode=mode))


@pytest.mark.soak
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_alone_win_a_thousand_levels(difficulty):
    for seed in range(1000):
        assert_hints_alone_win(dealt(seed, difficulty=difficulty))


@pytest.mark.parametrize(
    ("tile_count", "capacity", "match_count"),
    [(2, 2, 2), (3, 7, 3), (60, 3, 3), (100, 5, 4), (120, 12, 12), (600, 7, 3)],
)
def test_a_level_of_any_size_can_be_won(tile_count, capacity, match_count):
    match = dealt(tile_count=tile_count, capacity=capacity, match_count=match_count)
    assert len(match.view(0)["tiles"]) == tile_count
    assert play(match, *match.record()["config"]["deal"]["line"])["result"] == {"won": True}


@pytest.mark.parametrize("seed", range(12))
def test_a_shuffle_after_careless_play_leaves_a_win_or_is_not_offered(seed):
    match = dealt(seed, difficulty="expert", tile_count=60)
    careless = cardhall.bot("tray_match", "easy", seed=seed)
    while len((view := match.view(0))["tray"]) < 7:
        faces = [tile["face"] for tile in view["tray"]]
        a_match_fits = len(faces) + 3 - max(map(faces.count, faces), default=0) <= 7
        assert a_match_fits == any(a["action_type"] == "shuffle" for a in view["legal_actions"])
        if a_match_fits:
            play(shuffled := match.copy(), "shuffle")
            assert_hints_alone_win(shuffled)
        match.act(0, careless.choose(view))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_in_color_shape_neither_colour_nor_shape_alone_tells_a_kind(difficulty):
    tiles = tiles_of(dealt(difficulty=difficulty, mode="color_shape"))
    kinds = {tuple(tile["face"].split("-")) for tile in tiles}
    assert all(1 < len(set(dimension)) < len(kinds) for dimension in zip(*kinds, strict=True))


@pytest.mark.slow
def test_greedy_play_wins_less_as_the_levels_get_harder():
    def wins(difficulty, seed):
        match = dealt(seed, difficulty=difficulty, power_ups=NO_POWER_UPS)
        greedy = cardhall.bot("tray_match", "normal", seed=seed)
        while match.result is None:
            match.act(0, greedy.choose(match.view(0)))
        return match.result["won"]

    easy, medium, hard, expert = (sum(wins(d, seed) for seed in range(30)) for d in DIFFICULTIES)
    assert easy > medium > hard > expert
    assert easy >= 28
    assert expert <= 2


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ({"tile_count": 603}, "at most 600 tiles, not 603"),
        ({"tile_count": 10**9}, "at most 600 tiles"),
        ({"deal": stacks("AAA " * 201)}, "at most 600 tiles"),
        ({"tile_count": 100}, "Try 99 or 102"),
        ({"tile_count": 0}, "does not clear"),
        ({"match_count": 1}, "2 or more"),
        ({"capacity": 2}, "cannot hold a match of 3"),
        ({"capacity": 13}, "at most 12"),
        ({"difficulty": "brutal"}, "brutal"),
        ({"deal": stacks("AABBBB")}, "2 of 'A'"),
        ({"deal": stacks("ABABAB"), "capacity": 3}, "does not win"),
        ({"deal": stacks("AAA") | {"line": [2, 1, 0]}}, "does not win"),
        ({"deal": stacks("AAA") | {"line": [0, 0, 1]}}, "each id"),
        ({"deal": {"tiles": stacks("A")["tiles"] * 3}}, "overlap on layer 1"),
    ],
)
def test_a_level_that_cannot_be_played_or_won_is_refused(config, complaint):
    with pytest.raises(cardhall.InvalidConfig, match=complaint):
        dealt(**config)
