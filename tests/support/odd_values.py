"""Values at and beyond the edges of their types, to put in every place that takes one."""

import json

ODD_VALUES = [
    None,
    True,
    -1,
    2**31,
    2**63,
    -(10**4000),
    10**4000,
    1e308,
    5e-324,
    "",
    "a\0",
    "x" * 30_000,
    "a" + "\u0301\u0323" * 4000,
    [],
    [0] * 5000,
    {"x" * 30_000: 0},
    json.loads("[" * 200 + "]" * 200),
]
ODD_TEXTS = ["a\0", "nan", "-inf", "1e999", "-1", str(2**63), "9" * 5000, "é" * 1000, "%ff", "𝟗"]
"""For a path or a query."""


def with_each_odd_value(given):
    """Copies of a JSON value, each with one part replaced. Of a list, only the first is."""
    if isinstance(given, dict):
        for name, value in given.items():
            for odd in (*ODD_VALUES, *with_each_odd_value(value)):
                yield given | {name: odd}
    elif isinstance(given, list) and given:
        for odd in (*ODD_VALUES, *with_each_odd_value(given[0])):
            yield [odd, *given[1:]]
