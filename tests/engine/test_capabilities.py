import re
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

from cardhall.engine.capabilities import Capabilities, Coach, Ranking, RuleBook, capabilities_of
from cardhall.engine.events import Action
from cardhall.engine.game import Advice

HINT = Action("take")


def game_with(**parts):
    return SimpleNamespace(
        name="high_card", hint=lambda *_: HINT, get_state=lambda *_: {"hand": (1, 2)}, **parts
    )


def test_a_game_with_no_optional_part_gets_the_defaults():
    found = capabilities_of(game_with())
    assert (found.title, found.advise(None, 0, ())) == ("High card", Advice(HINT, "unexplained"))
    assert found.plain_view(None, 0) == {"hand": [1, 2]}
    assert (found.feats(None), found.upgrade_result({"won": True})) == ({}, {"won": True})
    assert not any((found.redeal_unseen, found.draw_outcome, found.encoder))
    assert (found.coach, found.rule_book, found.ranking) == (None, None, None)


def test_the_parts_are_looked_up_once_for_each_game():
    game = game_with()
    assert capabilities_of(game) is capabilities_of(game) is not capabilities_of(game_with())


def test_half_of_a_part_is_taken_for_a_helper_of_the_games_own():
    found = capabilities_of(game_with(cost=len, review=len, rules_of=len))
    assert (found.coach, found.rule_book, found.ranking) == (None, None, None)


def test_a_ranked_game_has_one_variant_at_any_pace_unless_it_says_otherwise():
    parts = {"variant": lambda _: "usual", "cost": len}
    for more, expected in (({}, "usual"), ({"variant_without_pauses": lambda _: "quick"}, "quick")):
        ranking = capabilities_of(game_with(**parts, **more)).ranking
        assert ranking.variant_of(None, skips_pauses=False) == "usual"
        assert ranking.variant_of(None, skips_pauses=True) == expected


def test_the_manual_describes_every_optional_part():
    manual = (Path(__file__).parents[2] / "docs/writing-a-game.md").read_text("utf-8")
    parts = {each.name for each in fields(Capabilities)} - {"coach", "rule_book", "ranking"}
    parts |= {*Coach._fields, *RuleBook._fields, *Ranking._fields}
    assert parts <= set(re.findall(r"`(\w+)[`(]", manual))
