import pytest

import cardhall
from cardhall.engine.decks import Draw, Picture
from cardhall.engine.events import Event
from cardhall.engine.registry import find_game
from cardhall.games import memory_match
from cardhall.games.memory_match.deck_play import pairs_wanted, tally, with_draw

FACES = [["photo", "阿嬤"], ["cat", "猫"], ["dog", "狗"]]
CONFIG = {
    "deck_id": "abc",
    "faces": FACES,
    "layout": [0, 1, 2, 0, 1, 2],
    "pictures": {"photo": "Grandma", "undealt": ""},
    "languages": ["en", "zh-TW"],
}


def tally_after(*cards, seats=1):
    config = find_game("memory_match").prepare(CONFIG, seats, None)
    flips = [Event("flip", {"card_id": card}, seat) for seat, card in cards]
    return tally(config, flips)


def test_a_card_tells_of_its_picture_or_language_only_while_it_is_up():
    state = memory_match.init(CONFIG)
    assert memory_match.state_from_json(memory_match.state_to_json(state)) == state
    hidden = {"state": "face_down", "face": None, "match_key": None}
    assert memory_match.get_state(state)["cards"] == [{"id": n} | hidden for n in range(6)]
    shown = [
        memory_match.get_state(memory_match.flip_card(state, n))["cards"][n] for n in (0, 1, 3)
    ]
    assert [(card.get("picture"), card.get("language")) for card in shown] == [
        ({"label": "Grandma"}, None),
        (None, "en"),
        (None, "zh-TW"),
    ]


def test_a_round_without_a_deck_has_none_of_its_keys():
    saved = memory_match.state_to_json(memory_match.init(seed=1))
    assert saved["cards"][0].keys() == {"id", "pair_id", "face", "state"}


@pytest.mark.parametrize(
    "fault", [{"languages": ["en"]}, {"languages": ["en", "e n"]}, {"deck_id": "a\0"}]
)
def test_a_bad_key_is_named(fault):
    with pytest.raises(cardhall.InvalidConfig, match=next(iter(fault))):
        memory_match.init(CONFIG | fault)


def test_a_blind_guess_is_no_miss_but_a_forgotten_partner_is():
    blind = tally_after((0, 0), (0, 1), (0, 2), (0, 3))
    assert (blind.seen, blind.seats[0].missed, blind.seats[0].moves) == ({0, 1, 2}, set(), 2)
    assert blind.groups[0] == (Picture("photo", "Grandma"), "阿嬤")
    duel = tally_after((0, 0), (0, 1), (1, 4), (1, 2), (0, 3), (0, 0), (0, 5), seats=2)
    assert [(s.moves, s.matched, s.missed) for s in duel.seats] == [(2, 1, set()), (1, 0, {1})]


def test_a_board_shrinks_to_the_pairs_that_are_left():
    asked = {"deck_id": "abc", "difficulty": "hard"}
    assert (pairs_wanted(asked), pairs_wanted(CONFIG)) == (18, 0)
    draw = Draw([(Picture("photo"), "a"), ("b", "c"), ("d", "d")], (None, "vi"))
    board = memory_match.init(with_draw(asked, draw)).board
    assert (board.grid_cols, board.grid_rows) == (3, 2)
