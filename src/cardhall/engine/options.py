"""The options that a game offers in the form for a new table. Each is a key of its config."""

import json
import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.values import Json

MOST_OPTIONS = 12
MOST_CHOICES = 12
LONGEST_NAME = 40
LARGEST_NUMBER = 1_000_000
RESERVED_NAMES = ("name", "rules", "seed")
"""A table reads these keys itself."""


class Option(Struct, frozen=True):
    """One of a game's `table_options`: a switch, one of `choices`, or a whole number."""

    name: str
    """Its key in the config."""
    default: bool | int | str
    """`True` or `False` makes it a switch."""
    choices: Sequence[int | str] = ()
    """The texts or whole numbers to choose from."""
    least: int | None = None
    """With `most`, the limits of a whole number that has no `choices`."""
    most: int | None = None


def read_options(declared: object, deal_keys: frozenset[str]) -> tuple[Option, ...]:
    """A game's `table_options`, or `ValueError` naming what is wrong with them."""
    if not (isinstance(declared, list | tuple) and all(isinstance(o, Option) for o in declared)):
        raise ValueError("table_options must be a list of cardhall.authoring.Option")
    options: tuple[Option, ...] = tuple(declared)
    if len(options) > MOST_OPTIONS:
        raise ValueError(f"table_options has {len(options)} options; the most is {MOST_OPTIONS}")
    for index, option in enumerate(options):
        earlier = [each.name for each in options[:index]]
        if fault := next(_faults(option, earlier, deal_keys), None):
            raise ValueError(f"in table_options, {option.name!r} {fault}")
    return options


def values_of(options: Sequence[Option], config: Json) -> Json:
    """Unchecked, so that a table can still be shown after its game has changed its limits."""
    return {option.name: config.get(option.name, option.default) for option in options}


def with_options(options: Sequence[Option], config: Json) -> Json:
    """`config` with each option's default filled in, or `InvalidConfig`."""
    values = values_of(options, config)
    for option in options:
        if not _allows(option, value := values[option.name]):
            given = json.dumps(value, ensure_ascii=False)
            given = given if len(given) <= LONGEST_NAME else f"{given[:LONGEST_NAME]}…"
            raise InvalidConfig(f"The option {option.name} must be {_limits(option)}, not {given}.")
    return config | values


def extremes(option: Option) -> list[bool | int | str]:
    """The values most worth trying, other than the default."""
    usual = (False, True) if type(option.default) is bool else (option.least, option.most)
    values = dict.fromkeys(option.choices or usual)
    return [value for value in values if value is not None and value != option.default]


def _allows(option: Option, value: object) -> bool:
    if type(value) is not type(option.default):  # To Python, True is 1.
        return False
    if option.choices:
        return value in option.choices
    if option.least is None or option.most is None:
        return True
    return value in range(option.least, option.most + 1)


def _limits(option: Option) -> str:
    if option.choices:
        return f"one of {json.dumps(list(option.choices), ensure_ascii=False)[1:-1]}"
    if type(option.default) is bool:
        return "true or false"
    return f"a whole number from {option.least} to {option.most}"


def _faults(option: Option, earlier: list[str], deal_keys: frozenset[str]) -> Iterator[str]:
    name, kind, ends = option.name, type(option.default), (option.least, option.most)
    if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]*", name)):
        yield "needs a name of small letters, digits and underscores"
    if len(name) > LONGEST_NAME:
        yield f"has a name of more than {LONGEST_NAME} characters"
    if name in RESERVED_NAMES:
        yield "has a name that Cardhall keeps for itself"
    if name in earlier:
        yield "is there twice"
    if name in deal_keys:
        yield "is one of the deal_keys, which a table refuses"
    if kind not in (bool, int, str):
        yield "needs a default that is True, False, a whole number or a text"
    if kind is bool:
        if option.choices or ends != (None, None):
            yield "is a switch, so it takes no choices, least or most"
    elif option.choices or kind is str:
        yield from _faults_of_choices(option)
    elif not all(type(end) is int and _is_in_bounds(end) for end in ends):
        yield f"needs choices, or whole numbers least and most within ±{LARGEST_NUMBER:,}"
    if not _allows(option, option.default):
        yield f"has the default {option.default!r}, which is not {_limits(option)}"


def _faults_of_choices(option: Option) -> Iterator[str]:
    choices = option.choices
    if (option.least, option.most) != (None, None):
        yield "takes either choices, or least and most"
    if not (isinstance(choices, list | tuple) and 2 <= len(choices) <= MOST_CHOICES):
        yield f"needs a list of 2 to {MOST_CHOICES} choices"
    if any(type(each) is not type(option.default) for each in choices):
        yield "needs choices of the same type as its default"
    if len(set(choices)) < len(choices):
        yield "has a choice twice"
    if not all(map(_is_in_bounds, choices)):
        yield f"needs choices of 1 to {LONGEST_NAME} characters, or within ±{LARGEST_NUMBER:,}"


def _is_in_bounds(value: int | str) -> bool:
    if isinstance(value, str):
        return 0 < len(value) <= LONGEST_NAME
    return abs(value) <= LARGEST_NUMBER
