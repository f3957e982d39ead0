"""What is left of an exception's message in the log."""

import sqlite3
from contextlib import closing
from pathlib import Path
from secrets import token_urlsafe

import pytest

from cardhall.api.runtime.redaction import message_of
from support.four_color import action, match_of

RANKS = ("king", "queen")
TEMPLATE = "Seat {} has no dealer."


def state():
    return {"hand": ["RK", "红帅", "ace of spades", "apple"], "trumps": (3, 11), "phase": "deal"}


def a_fixed_text(held):
    raise RuntimeError("cannot deal: the pack (of 52) is empty")


def a_text_in_chinese(held):
    raise RuntimeError(f"牌不够了 {held['hand'][1]}")


def a_whole_state(held):
    raise ValueError(held)


def a_hand_in_words(held):
    raise ValueError(f"nothing to play in {' '.join(held['hand'])} at all")


def a_card_that_is_named_from_its_number(held):
    raise ValueError(f"cannot play the {RANKS[1]} or {held['trumps'][1]}")


def a_template(held):
    raise ValueError(TEMPLATE.format(held["trumps"]))


def a_missing_key(held):
    {}[held["hand"][3]]


def a_number_that_is_none(held):
    int(held["hand"][2])


def a_missing_attribute(held):
    held.get("nothing").score()


def a_token_and_a_password(held, password="correct horse battery"):
    raise PermissionError(f"Bearer {token_urlsafe(32)} and {password} were refused")


def a_url(held):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("SELECT * FROM [redis://:" + RANKS[0] + "@host]")


def a_missing_table(held):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("SELECT * FROM game_rules")


def a_missing_file(held):
    Path("/no/such/file").read_text()


def an_illegal_action(held):
    match_of("WC").act(0, action("kai"))


@pytest.mark.parametrize(
    ("fail", "logged"),
    [
        (a_fixed_text, "cannot deal: the pack (of 52) is empty"),
        (a_text_in_chinese, "牌不够了 …"),
        (a_whole_state, "…"),
        (a_hand_in_words, "nothing to play in … at all"),
        (a_card_that_is_named_from_its_number, "cannot play the … or …"),
        (a_template, "Seat … has no dealer."),
        (a_missing_key, "…"),
        (a_number_that_is_none, "invalid literal for int() with base …: …"),
        (a_missing_attribute, "'NoneType' object has no attribute 'score'"),
        (a_token_and_a_password, "Bearer … and … were refused"),
        (a_url, "no such table: …"),
        (a_missing_table, "no such table: game_rules"),
        (a_missing_file, "[Errno 2] No such file or directory: /no/such/file"),
        (an_illegal_action, "…"),
    ],
)
def test_a_message_keeps_its_words_and_loses_its_values(fail, logged):
    assert message_of(failure_of(fail)) == logged


def failure_of(fail):
    try:
        fail(state())
    except Exception as error:
        return error
