"""Reads a teacher's word list: one pair a line."""

import csv
import io
import re
from itertools import islice, pairwise, repeat
from typing import NamedTuple

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.extensions import Deck, SkippedLine
from cardhall.games.memory_match.config import MOST_FACE_CHARACTERS, as_it_looks
from cardhall.games.memory_match.encodings import decode

LEAST_PAIRS, MOST_PAIRS = 2, 1000
MOST_BYTES = 48_000
"""As UTF-8, so that a deck fits the body of a request."""
MOST_LINES, MOST_LINES_WITH_TEXT = 5000, 1100
"""Empty lines at the end do not count, since a spreadsheet may save any number of them."""
MOST_TITLE_CHARACTERS = 200
"""The rest of a title is not reported."""

_MOST_RAW_CHARACTERS = 4 * MOST_FACE_CHARACTERS
"""Normalising makes one character of at most four."""
_SAMPLE_CHARACTERS = 16_000
"""The separator is chosen from so many alone, since each is tried in turn."""
_SEPARATORS = "\t;,；，|"
_HEADING_WORDS = """
    front back side face card word words term terms vocab vocabulary phrase question answer meaning
    definition translation prompt kanji kana reading hanzi pinyin character english chinese japanese
    french german spanish italian portuguese russian korean arabic latin
    正面 反面 背面 单词 單詞 單字 词语 詞語 词汇 詞彙 生词 生詞 释义 釋義 意思 翻译 翻譯 问题 問題
    答案 汉字 漢字 拼音 中文 汉语 漢語 英文 英语 英語 日文 日语 日語 単語 意味 読み 答え 日本語
    中国語
    từ từvựng nghĩa mặttrước mặtsau câuhỏi đápán tiếnganh tiếngviệt vietnamese
"""
_HEADING = re.compile(rf"(?:{'|'.join(_HEADING_WORDS.split())})+[12ab]?")
# These are as likely to be a pair, so they are a header only in the first row.
_SHORT_HEADERS = ({"a", "b"}, {"left", "right"}, {"first", "second"}, {"表", "裏"})
# What an export puts before a cell that a spreadsheet would take for a formula.
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@＝＋－＠])")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_ZERO_WIDTH = "\u200b\ufeff"


class _Row(NamedTuple):
    line: int
    cells: list[str]
    width: int
    """How many of the cells are not empty."""


class _Reading(NamedTuple):
    rows: list[_Row]
    fault: InvalidDeck | None
    """What stopped it, below the last of its rows."""


def read_deck(content: bytes, encoding: str | None = None) -> Deck:
    """Raises `InvalidDeck`, with the line and the cause."""
    text, encoding = decode(content, encoding)
    rows, fault = _best_reading(text.rstrip("\x1a"))
    if fault and fault.cause == "quote":
        raise fault
    start = _first_pair(rows)
    pairs = _pairs(rows[start:])
    if fault:
        raise fault
    if len(pairs) < LEAST_PAIRS:
        raise InvalidDeck(
            f"A deck needs at least {LEAST_PAIRS} pairs, one a line, with a comma, a tab or a "
            "semicolon between the two sides.",
            cause="too_few",
        )
    return Deck(pairs, encoding, list(map(_skipped, rows[:start])))


def _best_reading(text: str) -> _Reading:
    """Split at the separator that gives the most pairs, without empty rows or margins."""
    present = [mark for mark in _SEPARATORS if mark == "\t" or mark in text]
    # In a tie, a mark with a space after it is more likely to be punctuation.
    present.sort(key=lambda mark: mark != "\t" and f"{mark} " in text)
    samples = _samples(text)
    rows, fault = _split(text, max(present, key=lambda mark: _fitness(samples, mark)))
    wide = [row.cells for row in rows if row.width > 1]
    margin = min((cells.index(next(filter(None, cells))) for cells in wide), default=0)
    for row in rows:
        if not any(row.cells[:margin]):
            del row.cells[:margin]
    return _Reading(rows, fault)


def _samples(text: str) -> list[str]:
    """Both ends, since the start may be all titles and the end one huge cell."""
    end, half = len(text.rstrip(f"{_SEPARATORS} \r\n")), _SAMPLE_CHARACTERS // 2
    if end <= _SAMPLE_CHARACTERS:
        return [text[:_SAMPLE_CHARACTERS]]
    return [text[:half], re.split(r"[\r\n]", text[end - half : end], maxsplit=1)[-1]]


def _fitness(samples: list[str], separator: str) -> tuple[int, int]:
    widths = [row.width for sample in samples for row in _split(sample, separator).rows]
    return len(widths) - widths.count(1), widths.count(2)


def _split(text: str, separator: str) -> _Reading:
    stream = io.StringIO(text.rstrip(f"{separator} \t\r\n"), newline="")
    # Strict, or a quotation mark that is never closed would swallow the pairs below it.
    reader = csv.reader(
        islice(stream, MOST_LINES), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows, line, fault = list[_Row](), 1, None
    try:
        for record in reader:
            cells = _stripped(record) if any(record) else []
            if width := len(cells) - cells.count(""):
                if len(rows) == MOST_LINES_WITH_TEXT:
                    return _Reading(rows, _too_many(line, f"{len(rows):,} lines with text"))
                while not cells[-1]:
                    cells.pop()
                rows.append(_Row(line, cells, width))
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            return _Reading(rows, _too_long(line))
        fault = InvalidDeck("A quotation mark opens a side, but does not end it.", line, "quote")
    if reader.line_num == MOST_LINES and stream.read(1):
        fault = _too_many(line, f"{MOST_LINES:,} lines")
    return _Reading(rows, fault)


def _stripped(record: list[str]) -> list[str]:
    return list(map(str.strip, map(str.strip, record, repeat(_ZERO_WIDTH))))


def _first_pair(rows: list[_Row]) -> int:
    """Past any titles, and past a header if both its cells are usual headings."""
    start = next((n for n, row in enumerate(rows) if len(row.cells) > 1), len(rows))
    for index, row in enumerate(rows[start : start + 2], start):
        if len(row.cells) != 2 or max(map(len, row.cells)) > MOST_TITLE_CHARACTERS:
            continue
        words = [re.sub(r"[\W_]", "", as_it_looks(cell)).casefold() for cell in row.cells]
        is_short_header = index == start and set(words) in _SHORT_HEADERS
        if is_short_header or all(map(_HEADING.fullmatch, words)):
            return index + 1
    # A title may have a comma in it too. The only gap in the list sets it apart.
    gaps = [below.line > above.line + 1 for above, below in pairwise(rows[start:])]
    return start + (len(gaps) >= 3 and gaps[0] and not any(gaps[1:]))


def _pairs(rows: list[_Row]) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    first_line_with: dict[str, int] = {}
    size = 0
    for line, cells, _ in rows:
        if len(cells) > 2:
            advice = "Keep two columns, and quote a side that has the separator in it."
            raise InvalidDeck(f"It has {len(cells)} cells, not 2. {advice}", line, "extra_cells")
        if len(cells) < 2 or not cells[0]:
            raise InvalidDeck(f"{cells[-1]!r:.40} has no other side.", line, "one_side")
        front, back = _face(cells[0], line), _face(cells[1], line)
        for face in (front, back):
            if (first := first_line_with.setdefault(face, line)) != line:
                raise InvalidDeck(f"{face!r} is on line {first} too.", line, "repeated")
            size += len(face.encode()) + 4
        if len(pairs) == MOST_PAIRS or size > MOST_BYTES:
            raise _too_many(line, f"{MOST_PAIRS:,} pairs and {MOST_BYTES:,} bytes of text")
        pairs.append((front, back))
    return pairs


def _face(cell: str, line: int) -> str:
    if len(spaced := " ".join(cell.split())) > _MOST_RAW_CHARACTERS:
        raise _too_long(line)  # Before normalising, which can take quadratic time.
    face = _FORMULA_GUARD.sub("", as_it_looks(spaced))
    if len(face) > MOST_FACE_CHARACTERS:
        raise _too_long(line)
    if _CONTROL.search(face):
        raise InvalidDeck("It has a control character.", line, "encoding")
    return face


def _skipped(row: _Row) -> SkippedLine:
    text = " ".join(filter(None, row.cells))[:MOST_TITLE_CHARACTERS]
    return SkippedLine(row.line, " ".join(text.split()))


def _too_long(line: int) -> InvalidDeck:
    return InvalidDeck(f"A side has over {MOST_FACE_CHARACTERS} characters.", line, "too_long")


def _too_many(line: int, limit: str) -> InvalidDeck:
    return InvalidDeck(f"A list has at most {limit}. Split it here.", line, "too_many")
