"""A game's options, words, order of cards and encoder."""

from random import Random
from types import SimpleNamespace

import pytest

from cardhall import InvalidConfig
from cardhall.authoring import Action, Option
from cardhall.engine import card_order, referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance.declarations import EncoderCheck, option_trials
from cardhall.tables.dealing import rule_set_of

OPTIONS = [Option("size", 7, least=5, most=9), Option("wild", True), Option("goal", 1, (1, 50))]


def game_with(**parts):
    usual = {"name": "shed", "default_seats": 2, "deal_keys": frozenset({"hands"})}
    return SimpleNamespace(**usual | {"prepare": lambda config, seats, rng: config} | parts)


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"size": 7}, "must be a list of cardhall.authoring.Option"),
        ([Option(f"o{n}", True) for n in range(13)], "13 options; the most is 12"),
        ([Option("Hand size", True)], "'Hand size' needs a name of small letters"),
        ([Option("a" * 41, True)], "more than 40 characters"),
        ([Option("seed", True)], "keeps for itself"),
        ([Option("hands", True)], "one of the deal_keys"),
        ([Option("a", True), Option("a", False)], "'a' is there twice"),
        ([Option("a", 1.5)], "needs a default that is"),
        ([Option("a", True, most=1)], "is a switch"),
        ([Option("a", 1, least=0)], "needs choices, or whole numbers least and most"),
        ([Option("a", 1, least=0, most=10**7)], "within ±1,000,000"),
        ([Option("a", 1, least=2, most=3)], "default 1, which is not a whole number from 2 to 3"),
        ([Option("a", "x")], "a list of 2 to 12 choices"),
        ([Option("a", "x", "xy")], "a list of 2 to 12 choices"),
        ([Option("a", "x", ("x", 2))], "of the same type"),
        ([Option("a", "x", ("x", "x"))], "a choice twice"),
        ([Option("a", "x", ("x", ""))], "choices of 1 to 40 characters"),
        ([Option("a", 1, (1, 2), least=1)], "either choices, or least and most"),
        ([Option("a", "z", ("x", "y"))], 'not one of "x", "y"'),
    ],
)
def test_a_bad_option_is_named_with_its_fault(options, fault):
    with pytest.raises(ValueError, match=fault):
        capabilities_of(game_with(table_options=options))


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"words_by_language": ["en"]}, "must be a dict"),
        ({"words_by_language": {"zh": {}}}, r"\['zh'\], the language is not one of en, zh-Hans"),
        ({"words_by_language": {"ja": {"action": {}}}}, r"\['ja'\].*unknown field `action`"),
        ({"words_by_language": {"ja": {"fields": {"a": "x", "b": 3}}}}, r"fields\['b'\]"),
        ({"words_by_language": {"ja": {"title": "x" * 81}}}, r"<= 80.*title"),
        ({"words_by_language": {"vi": {"options": {"a": "x"}}}}, "'a' is not one of the table_"),
        ({"words_by_language": {"en": {"steps": ["x" * 1000] * 66}}}, "the most is 65,536"),
        ({"hides_nothing": "yes"}, "hides_nothing must be True or False"),
        ({"cards_in_any_order": len}, "cards_in_any_order must be True or False"),
        ({"encoder": [1]}, "encoder must be a class or a function"),
    ],
)
def test_another_bad_declaration_is_named_with_its_fault(parts, fault):
    with pytest.raises(ValueError, match=fault):
        capabilities_of(game_with(**parts))


def test_a_game_may_keep_helpers_with_everyday_names():
    found = capabilities_of(game_with(options=len, words=["tea"], translations=3))
    assert (found.table_options, found.words_by_language, found.rule_book) == ((), {}, None)


def test_options_get_their_defaults_before_the_game_sees_them():
    prepared = referee.prepare(game_with(table_options=OPTIONS), {"size": 9, "x": 0}, 2, Random())
    assert prepared == {"size": 9, "wild": True, "goal": 1, "x": 0}


@pytest.mark.parametrize(
    ("config", "refusal"),
    [
        ({"size": 10}, "size must be a whole number from 5 to 9, not 10."),
        ({"size": 7.0}, "size must be a whole number from 5 to 9, not 7.0."),
        ({"wild": 1}, "wild must be true or false, not 1."),
        ({"goal": True}, "goal must be one of 1, 50, not true."),
        ({"goal": "x" * 999}, 'goal must be one of 1, 50, not "x{39}….$'),
    ],
)
def test_a_value_beyond_an_options_limits_is_refused(config, refusal):
    with pytest.raises(InvalidConfig, match=refusal):
        referee.prepare(game_with(table_options=OPTIONS), config, 2, Random())


def test_points_under_other_options_are_kept_apart_beside_a_games_own_rule_sets():
    plain = game_with(table_options=OPTIONS)
    assert rule_set_of(plain, {"size": 7}) == "default"
    assert rule_set_of(plain, {"size": 5, "wild": False}) == "default+size=5&wild=false"
    book = {"rule_sets": list, "rules_of": lambda config: {"name": config["rules"]}}
    with_book = game_with(table_options=OPTIONS, **book)
    assert rule_set_of(with_book, {"rules": "north", "goal": 50}) == "north+goal=50"


def test_each_extreme_of_an_option_is_tried_with_seats_that_suit_it():
    def prepare(config, seats, rng):
        if config["size"] == 9 and seats != 4:
            raise InvalidConfig("Nine are for four.")

    assert list(option_trials(game_with(table_options=OPTIONS, prepare=prepare))) == [
        ({"size": 5}, 2),
        ({"size": 9}, 4),
        ({"wild": False}, 2),
        ({"goal": 50}, 2),
    ]


def test_cards_in_another_order_find_the_action_with_the_same_cards_and_fields():
    king, ace = {"rank": 13, "suit": "s"}, {"rank": 1, "suit": "s"}
    listed = [
        {"cards": [1, 1, 2]},
        {"cards": [1, 2, 2], "high": 2},
        {"cards": [2, 1, 2], "high": 3},
        {"cards": [2, 2, 1], "high": 3},
        {"tiles": [king, ace]},
    ]
    legal = [{"action_type": "play", "action_data": data} for data in listed]
    for given, meant in (
        ({"cards": [2, 1, 1]}, listed[0]),
        ({"high": 2, "cards": [2, 2, 1]}, listed[1]),
        ({"cards": [2, 2, 1], "high": 3}, listed[3]),
        ({"tiles": [{"suit": "s", "rank": 1}, king]}, listed[4]),
    ):
        assert card_order.as_listed("play", given, legal) == meant
    for stray in ({"cards": [2, 2, 1]}, {"cards": [2, 1]}, {"cards": [2, 1, "1"]}, {"cards": 1}):
        assert card_order.as_listed("play", stray, legal) is stray
    assert card_order.as_listed("drop", {"cards": [2, 1, 1]}, legal) == {"cards": [2, 1, 1]}


def test_the_order_counts_unless_the_game_says_otherwise():
    view = {"legal_actions": [Action("play", {"cards": [1, 2]})]}
    event = Action("play", {"cards": [2, 1]}).by(0)
    for is_free, cards in ((False, [2, 1]), (True, [1, 2])):
        game = game_with(get_state=lambda *_: view, cards_in_any_order=is_free)
        assert referee.as_listed(game, None, event).action_data == {"cards": cards}
    assert card_order.is_listed_verbatim(Action("play", {"cards": [1, 2]}), view)
    assert not card_order.is_listed_verbatim(Action("play", {"cards": [2, 1]}), view)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({}, None),
        ({"highest": 1}, "the encoder gave numbers from 2 to 2, but its highest is 1"),
        ({"highest": 40_000}, "the encoder's highest must be from 0 to 32,767"),
        ({"encode": lambda view: [0] * view["n"]}, "the encoder gave 1 numbers, and then 2"),
        ({"actions": [Action("go")] * 2}, "the encoder has an action twice"),
        ({"actions": [Action("stop")]}, "the encoder's actions lack the legal action {"),
        ({"reward": lambda view: None}, "the encoder gives no reward"),
    ],
)
def test_an_encoder_is_held_to_its_promises(change, fault):
    members = {"actions": [Action("go")], "highest": 2, "encode": lambda view: [view["n"]]}
    check = EncoderCheck(SimpleNamespace(**members | {"reward": len} | change))
    views = [
        {"n": 1, "legal_actions": [{"action_type": "go", "action_data": {}}], "result": None},
        {"n": 2, "legal_actions": [], "result": {}},
    ]
    found = next(filter(None, map(check.fault_at, views)), None)
    assert found.startswith(fault) if fault else found is None
