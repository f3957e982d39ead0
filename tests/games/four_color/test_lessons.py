"""The client's lessons, played on the server's deals against the server's bots."""

from typing import NamedTuple

import pytest

import cardhall
from cardhall.games.four_color.lessons import LESSONS, lesson_config
from support.lesson import SCRIPTS


class Played(NamedTuple):
    views: dict
    """What the learner sees at each step."""
    bot_views: list


def play(name):
    match = cardhall.Match("four_color", lesson_config(name))
    bot, played = cardhall.bot("four_color", "normal"), Played({}, [])
    for step in SCRIPTS[name]["steps"]:
        while not match.result and 0 not in (waiting := match.waiting_for()):
            if waiting:
                played.bot_views.append(view := match.view(waiting[0]))
                match.act(waiting[0], bot.choose(view))
            else:
                match.tick()
        played.views[step["name"]] = match.view(0)
        if step["kind"] == "move":
            match.act(0, step["action"])
    return played


def discarding(card):
    return {"action_type": "play", "action_data": {"card": card}}


def points_in(view):
    return [hand["points"] for hand in view["settlement"]["hands"]]


def test_the_client_and_the_server_have_the_same_lessons():
    taught = {script["name"]: script["rules"] for script in SCRIPTS.values()}
    assert taught == {name: config["rules"] for name, config in LESSONS.items()}


@pytest.mark.parametrize("name", LESSONS)
def test_the_moves_that_the_client_teaches_come_up_in_order_and_nothing_else_does(name):
    views = play(name).views
    for step in SCRIPTS[name]["steps"]:
        view, cards = views[step["name"]], step.get("cards", [])
        assert set(cards) <= set(view["hand"]), step
        if "offered" in step:
            assert view["offered"]["card"] == step["offered"], step
        if step["kind"] == "try":
            assert not any(discarding(card) in view["legal_actions"] for card in cards), step
    assert view["result"]["winner"] == 0


def test_what_the_standard_lesson_says_is_true():
    views = play("basics").views
    assert views["chi"]["offered"]["seat"] == 3
    end = views["finish"]
    assert (end["result"]["big"], end["settlement"]["payment"]) == (True, 36)
    assert sorted(points_in(end)) == [0, 0, 3, 15]


def test_what_the_tusac_lesson_says_is_true():
    views = play("tusac").views
    trash = [views[name]["trash"] for name in ("trash", "chi", "afterChi", "waiting", "hu")]
    assert trash == [8, 7, 5, 2, 1]
    assert {"action": discarding("WA"), "reason": "guard_trash"} in views["tryPair"]["barred"]

    offers = {
        name: (views[name]["offered"]["seat"], views[name]["offered"]["source"])
        for name in ("chi", "general", "peng")
    }
    assert offers == {"chi": (3, "flip"), "general": (0, "flip"), "peng": (2, "discard")}
    assert [meld["cards"] for meld in views["peng"]["melds"][2]] == [["WK"]]
    # The cards that it calls useless are so, and what it calls compulsory is.
    for name in ("flip", "pass", "flipAgain", "general", "peng", "kai"):
        assert len(views[name]["legal_actions"]) == 1, name

    end = views["finish"]
    groups = end["settlement"]["hands"][0]["groups"]
    assert sorted(group["points"] for group in groups) == [0, *[1] * 7, 6]
    assert (end["result"]["big"], end["settlement"]["payment"]) == (True, 32)
    assert points_in(end) == [13, 0, 0, 3]


def test_no_bot_has_a_choice_in_the_tusac_lesson():
    assert {len(view["legal_actions"]) for view in play("tusac").bot_views} == {1}
