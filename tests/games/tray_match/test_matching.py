import ast
import copy
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardhall.games.tray_match import (
    TrayItem,
    check_match,
    insert_to_tray,
    is_tray_full,
    matching,
    remove_from_tray,
)


def items(colors):
    return [TrayItem(n, color) for n, color in enumerate(colors)]


def colors(tray):
    return "".join(item.color for item in tray)


any_items = st.text("ABCD", max_size=20).map(items)


@pytest.mark.parametrize(
    ("before", "color", "after", "index"),
    [("", "A", "A", 0), ("AAB", "A", "AAAB", 2), ("AB", "C", "ABC", 2), ("ABAC", "A", "ABAAC", 3)],
)
def test_an_item_goes_after_the_last_of_its_kind_or_else_at_the_end(before, color, after, index):
    item = TrayItem("new", color)
    inserted = insert_to_tray(item, items(before))
    assert (colors(inserted.new_tray), inserted.insert_index) == (after, index)
    assert inserted.new_tray[index] is item


@given(any_items, st.integers(2, 5))
def test_kinds_stay_together_nothing_is_lost_and_no_input_changes(picked, match_count):
    tray, cleared = [], []
    for item in picked:
        before = copy.copy(tray)
        grown, index = insert_to_tray(item, tray)
        assert grown[:index] + grown[index + 1 :] == tray == before
        kept = copy.copy(grown)
        matched = check_match(grown, match_count) or []
        assert colors(matched) in ("", item.color * match_count)
        tray = remove_from_tray(grown, (each.id for each in matched))
        cleared += matched
        assert grown == kept
        runs = [(color, len(list(run))) for color, run in groupby(colors(tray))]
        assert len(dict(runs)) == len(runs)
        assert all(length < match_count for _, length in runs)
    assert Counter(tray + cleared) == Counter(picked)


@given(any_items, st.integers(2, 5))
def test_a_match_is_found_in_a_tray_of_any_order_exactly_when_there_is_one(tray, match_count):
    matched = check_match(tray, match_count)
    if max(Counter(colors(tray)).values(), default=0) < match_count:
        assert matched is None
    else:
        assert matched == [item for item in tray if item.color == matched[0].color][:match_count]


@dataclass
class Sweet:
    id: str
    color: str
    shape: str


@pytest.mark.parametrize("make", [TrayItem, Sweet, dict])
@pytest.mark.parametrize("key", [("color", "shape"), ["shape", "color"], "shape"])
def test_a_kind_may_be_several_fields_of_the_callers_own_type(make, key):
    shapes = ("star", "ball", "star", "star")
    a, b, c, d = (make(id=str(n), color="red", shape=shape) for n, shape in enumerate(shapes))
    assert insert_to_tray(c, [a, b], group_key=key) == ([a, c, b], 1)
    assert check_match([a, c, b], group_key=key) is None
    assert check_match([a, c, b]) == [a, c, b]
    assert check_match([a, b, c, d], group_key=key) == [a, c, d]
    assert remove_from_tray([a, b, c, d], ["0", "2", "9"]) == [b, d]


def test_a_kind_may_be_a_function():
    assert colors(check_match(items("aBAa"), group_key=lambda item: item.color.upper())) == "aAa"


def test_a_tray_is_full_at_its_capacity():
    assert [is_tray_full(items("A" * n), 7) for n in (0, 6, 7, 8)] == [False, False, True, True]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: check_match([], 1), "2 or more, not 1"),
        (lambda: check_match([], "3"), "2 or more, not '3'"),
        (lambda: is_tray_full([], 1), "capacity of 1 cannot hold a match of 2"),
        (lambda: is_tray_full([], 3, match_count=4), "capacity of 3 cannot hold a match of 4"),
        (lambda: check_match(items("A"), group_key="size"), "has no 'size'"),
        (lambda: check_match(items("A"), group_key=()), "names no field"),
        (lambda: remove_from_tray(items("A"), "12"), "not the one string"),
    ],
)
def test_a_mistake_is_named(call, complaint):
    with pytest.raises((ValueError, TypeError), match=complaint):
        call()


def test_the_module_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(matching.__file__).read_text())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert modules
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names
