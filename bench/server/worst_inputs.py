"""The costliest requests that are known, each with the error code that it gets, if any.

`inputs.py` measures them, and `tests/api/http/test_worst_inputs.py` checks their answers.
"""

import json
from collections.abc import Iterator
from itertools import count, islice, product
from typing import Any, NamedTuple

FILE_BYTES = 2 * 1024 * 1024
SEPARATORS = "\t;,；，|"
HUGE = 10**4299


class Case(NamedTuple):
    name: str
    path: str
    body: bytes
    code: str | None


def marks(number: int) -> str:
    """Of two classes and in the wrong order, which takes quadratic time to normalise."""
    return "\u0344" * (number // 2) + "\u0323" * (number - number // 2)


def short_faces(number: int) -> list[str]:
    """All different, in as few bytes as can be."""
    plain = [chr(code) for code in range(35, 127) if chr(code) != "\\"]
    twos, threes = (map("".join, product(plain, repeat=n)) for n in (2, 3))
    return list(islice((face for faces in (plain, twos, threes) for face in faces), number))


def encoded(body: object) -> bytes:
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


def cases() -> list[Case]:
    return [*_word_lists(), *_configs(), *_score_sheets()]


def _word_lists() -> Iterator[Case]:
    def filled(unit: str, start: str = "", encoding: str = "utf-8") -> bytes:
        head, piece = start.encode(encoding), unit.encode(encoding)
        return head + piece * ((FILE_BYTES - len(head)) // len(piece))

    def lines(line: str, number: int) -> bytes:
        return "".join(line.format(n) + "\n" for n in range(number)).encode()

    pairs = "cat,猫\ndog,狗\n"
    files = {
        "one letter and 18,000 marks": (f"a{marks(18_000)}".encode(), "deck_too_few"),
        "a side of a million marks": (f"{pairs}b,a{marks(1_000_000)}".encode(), None),
        "8,000 titles of 120 marks": (lines("{0}" + marks(120), 8000) + pairs.encode(), None),
        "5,000 sides of 38 marks": (lines("{0},x{0}" + marks(38), 5000), None),
        "3,000 sides of 310 marks": (lines("{0},x{0}" + marks(310), 3000), "deck_too_long"),
        "a million one-cell lines": (filled("a\n"), "deck_too_many"),
        "20,000 repeated pairs": (pairs.encode() * 10_000, None),
        "blank lines after the pairs": (filled("\n", pairs), None),
        "blank lines before the pairs": (b"\n" * 2_000_000 + pairs.encode(), "deck_too_many"),
        "lines of every separator": (f"a{SEPARATORS}\n".encode() * 20_000, "deck_repeated"),
        "long lines of every separator": (filled("a\t;,|" * 47 + "；，\n"), "deck_too_large"),
        "lines of 16,000 cells": (filled("ab," * 16_000 + "\n"), "deck_too_large"),
        "lines of 40,000 empty cells": (filled("a" + "," * 40_000 + "\n", pairs), None),
        "one line of a million cells": (filled("a,"), "deck_too_long"),
        "one huge cell": (filled("a", f"{pairs}b,"), None),
        "a huge header": (b"words" * 4000 + b"," + b"side" * 4000, "deck_too_long"),
        "quotation marks": (filled('"'), "deck_too_long"),
        "quotation marks that stay open": (
            filled('a","' + "b" * 400 + "\n", "sep=,\n"),
            "deck_quote",
        ),
        "line ends in quotation marks": (filled("\n", '"')[:-1] + b'"', "deck_too_many"),
        "apostrophes": (b"a," + b"'" * 40_000, "deck_too_long"),
        "tags that stay open": (filled("a\t" + "<br<style[sound:" * 3000 + "\n"), "deck_too_long"),
        "entities": (filled("a\t&lt;" + "&a" * 490 + "\n"), "deck_too_long"),
        "no known encoding": (b"\xb0\xa1" * 1_000_000, "deck_too_long"),
        "zero bytes": (bytes(FILE_BYTES), "deck_not_text"),
        "5,000 pairs": (lines("word number {0},meaning of {0}", 5000), None),
    }
    path = "/games/memory_match/read-deck"
    for name, (content, code) in files.items():
        yield Case(f"word list: {name}", path, content, code)
    for name in ("punycode", "idna", "unicode_escape", "bz2", "utf-7"):
        yield Case(f"word list: {name}", f"{path}?encoding={name}", filled("9"), "deck_encoding")


def _configs() -> Iterator[Case]:
    refused = "invalid_config"
    biggest = {"grid_cols": 20, "grid_rows": 20}
    one_group = biggest | {"max_face_up_count": 400}
    marked = [chr(0x4E00 + n) + marks(79) for n in range(390)]
    wide = [chr(0x1F300 + n) * 80 for n in range(200)]
    deep = json.loads("[" * 500 + "]" * 500)
    tiles = {"tile_count": 600, "capacity": 12}
    configs: list[tuple[str, str, dict[str, Any], str | None]] = [
        ("memory_match", "10,500 faces", {"faces": short_faces(10_500)}, None),
        ("memory_match", "…in groups of 400", one_group | {"faces": short_faces(10_500)}, None),
        (
            "memory_match",
            "…and a layout",
            biggest | {"faces": short_faces(10_500), "layout": [*range(200)] * 2},
            None,
        ),
        ("memory_match", "a layout of 10,500", {"layout": short_faces(10_500)}, refused),
        ("memory_match", "…in groups of 400", one_group | {"layout": short_faces(10_500)}, refused),
        ("memory_match", "faces of 79 marks", biggest | {"faces": marked}, None),
        ("memory_match", "…in groups of 400", one_group | {"faces": marked}, None),
        ("memory_match", "400 cards of 320 bytes", biggest | {"faces": wide}, None),
        ("memory_match", "a group of 16,000", {"faces": [["a"] * 16_000]}, refused),
        ("memory_match", "a long theme", {"theme": "x" * 60_000}, refused),
        ("memory_match", "a long field", {"x" * 60_000: 1}, refused),
        ("memory_match", "a huge group number", {"layout": [HUGE, HUGE]}, refused),
        ("memory_match", "deep faces", {"faces": deep}, "invalid_request"),
        ("memory_match", "21,000 lists", {"faces": [[]] * 21_000}, refused),
        ("tray_match", "600 tiles in twos", tiles | {"match_count": 2}, None),
        ("tray_match", "600 tiles in twelves", tiles | {"match_count": 12}, None),
        ("tray_match", "a tight tray", tiles | {"difficulty": "expert", "capacity": 3}, None),
        ("tray_match", "600 tiles side by side", tiles | flat_level(3), None),
        ("tray_match", "a line of 30,000", {"deal": {"tiles": [], "line": [0] * 30_000}}, refused),
        ("tray_match", "a huge tray", {"capacity": HUGE, "match_count": HUGE}, refused),
        ("four_color", "a long name", {"rules": "x" * 60_000}, refused),
    ]
    for game, name, config, code in configs:
        body = encoded({"game": game, "name": "", "config": config})
        yield Case(f"table, {game}: {name}", "/tables/create", body, code)
        yield Case(f"rules, {game}: {name}", "/rules", body, code)
    for name, seed, code in (
        ("long", "x" * 60_000, None),
        ("huge", HUGE, None),
        ("odd", [], refused),
    ):
        body = encoded({"game": "tray_match", "config": {"seed": seed}})
        yield Case(f"table, tray_match: a seed that is {name}", "/tables/create", body, code)


def flat_level(match_count: int) -> dict[str, Any]:
    """Every tile is free, so a hint has the most to choose from."""
    spots = ((2 * (n % 25), 2 * (n // 25)) for n in count())
    tiles = [
        {"x": x, "y": y, "layer": 0, "face": str(n // match_count)}
        for n, (x, y) in enumerate(islice(spots, 600))
    ]
    return {"match_count": match_count, "deal": {"tiles": tiles}}


def _score_sheets() -> Iterator[Case]:
    def hands(first: str) -> dict[str, Any]:
        return {"hands": [first, "", "", ""]}

    soldiers = "YP YP YP RP RP RP GP GP GP WP WP WP RK RK RK RA RA RE RE J1 J2"
    malformed = "hand_malformed"
    sheets: dict[str, tuple[dict[str, Any], str | None]] = {
        "RK and 21,000 of x99": (hands("RK" + "x99" * 21_000), malformed),
        "four hands of x99": ({"hands": ["金" + "x99" * 99] * 4}, "hand_too_many_copies"),
        "30,000 marks": (hands(marks(30_000)), malformed),
        "four hands of marks": ({"hands": [marks(300)] * 4, "winner": None}, "hand_unreadable"),
        "30,000 brackets": (hands("[" * 30_000), malformed),
        "a card of 21,000 of x99": (hands("") | {"card": "RK" + "x99" * 21_000}, malformed),
        "a bonus card of marks": (hands("") | {"bonus_card": marks(30_000)}, malformed),
        "20,000 hands": ({"hands": [""] * 20_000}, "invalid_config"),
        "a huge declaration": (hands("") | {"declared": [HUGE]}, malformed),
        "a hand with many readings": (hands(soldiers), None),
    }
    for name, (sheet, code) in sheets.items():
        yield Case(f"score sheet: {name}", "/games/four_color/score", encoded(sheet), code)
