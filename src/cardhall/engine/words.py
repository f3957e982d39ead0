"""A game's own words in each language. The browser shows them as plain text."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cardhall.engine.options import Option

LANGUAGES = ("en", "zh-Hans", "zh-Hant", "ja", "vi")
MOST_BYTES = 64 * 1024
"""Of one language as JSON, since every visitor is sent them with the list of games."""

Label = Annotated[str, Meta(min_length=1, max_length=80)]
Sentence = Annotated[str, Meta(min_length=1, max_length=1000)]


class Words(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    title: Label | None = None
    description: Sentence | None = None
    steps: list[Sentence] = []
    actions: dict[str, Label] = {}
    fields: dict[str, Label] = {}
    values: dict[str, Label] = {}
    """By a text as it is in a view, or by `field.value` for one field's own."""
    options: dict[str, Label] = {}
    option_notes: dict[str, Sentence] = {}
    messages: dict[str, Sentence] = {}
    """By a hint's reason, or by the message with which `prepare` refuses some options."""


def read_words(declared: object, options: Sequence[Option]) -> dict[str, Words]:
    """A game's `words_by_language`, or `ValueError` naming what is wrong with them."""
    if not isinstance(declared, Mapping):
        raise ValueError("words_by_language must be a dict, with a dict for each language")
    found = {}
    for language, given in declared.items():
        try:
            found[language] = _read_language(language, given, options)
        except ValueError as error:
            raise ValueError(f"in words_by_language[{language!r}], {error}") from None
    return found


def _read_language(language: str, given: object, options: Sequence[Option]) -> Words:
    if language not in LANGUAGES:
        raise ValueError(f"the language is not one of {', '.join(LANGUAGES)}")
    try:
        words = msgspec.convert(given, Words)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("[...]", f"[{_faulty_key(given)!r}]")) from None
    if (size := len(msgspec.json.encode(words))) > MOST_BYTES:
        raise ValueError(f"there are {size:,} bytes of words; the most is {MOST_BYTES:,}")
    names = {option.name for option in options}
    if unknown := sorted({*words.options, *words.option_notes} - names):
        raise ValueError(f"{unknown[0]!r} is not one of the table_options")
    return words


def _faulty_key(given: object) -> object:
    """msgspec names the dict that has a bad entry, but not the entry."""
    for section, entries in given.items() if isinstance(given, Mapping) else ():
        for key, text in entries.items() if isinstance(entries, Mapping) else ():
            try:
                msgspec.convert({section: {key: text}}, Words)
            except msgspec.ValidationError:
                return key
    return None
