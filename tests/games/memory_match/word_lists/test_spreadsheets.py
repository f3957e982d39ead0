import struct
import sys
from pathlib import Path

import pytest

from cardhall.common import spreadsheets
from cardhall.common.spreadsheets import unpacked
from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import DeckOptions
from cardhall.games.memory_match.word_lists.reader import read_deck
from support.spreadsheets import huge_spreadsheets, ods, xlsx, zipped

XLS = Path(__file__).with_name("pets.xls").read_bytes()
ROWS = [("No.", "Word", "Meaning"), (1, "猫", "cat"), (2, "狗", "dog"), (3, "七", 7)]
PAIRS = [("猫", "cat"), ("狗", "dog"), ("七", "7")]


def read(content, sheet=None):
    return read_deck(unpacked(content, sheet), DeckOptions())


def cause_of_refusal(content, sheet=None):
    with pytest.raises(InvalidDeck) as refusal:
        read(content, sheet)
    return refusal.value.cause


@pytest.mark.parametrize("file", [xlsx(Pets=ROWS), ods(Pets=ROWS), XLS], ids=["xlsx", "ods", "xls"])
def test_each_format_gives_the_same_deck(file):
    deck = read(file)
    assert (deck.pairs, deck.sheet, deck.separator, deck.encoding) == (PAIRS, "Pets", None, None)


def test_the_first_sheet_with_a_list_is_read_unless_another_is_chosen():
    file = xlsx(About=[("Read me",)], Pets=ROWS, Food=[("米", "rice"), ("茶", "tea")])
    assert (read(file).pairs, read(file).sheets) == (PAIRS, ["About", "Pets", "Food"])
    assert read(file, "Food").pairs == read(file, "3").pairs == [("米", "rice"), ("茶", "tea")]
    assert cause_of_refusal(file, "Drinks") == "sheet"


def test_a_cover_with_two_columns_is_not_taken_for_the_list():
    assert read(xlsx(About=[("Title", "Pets"), ("Author", "Ann")], Pets=ROWS)).pairs == PAIRS


def test_a_title_and_headings_and_topics_in_merged_cells_are_no_sides():
    # A merged cell has its text in its first corner, and is empty elsewhere.
    rows = [
        ("Words for class 3", "", "", "", ""),
        ("Topic", "No.", "Japanese", "", "English"),
        ("", "", "Kanji", "Kana", ""),
        ("Pets", 1, "猫", "ねこ", "cat"),
        ("", 2, "犬", "いぬ", "dog"),
    ]
    deck = read(xlsx(S=rows))
    assert deck.pairs == [("猫", "ねこ"), ("犬", "いぬ")]
    assert [each.reason for each in deck.skipped] == ["title", "header", "header"]
    assert [each.heading for each in deck.columns] == ["Topic", "No.", "Kanji", "Kana", "English"]
    assert read(xlsx(S=[("Pets", "猫", "cat"), ("", "狗", "dog")])).pairs == PAIRS[:2]


def test_a_skipped_row_has_the_number_that_the_spreadsheet_shows():
    deck = read(ods(S=[("",), ("",), ("", "x", "y"), ("", "z"), ("", "v", "w")]))
    assert (deck.front, deck.back) == (2, 3)
    assert [(each.line, each.reason) for each in deck.skipped] == [(4, "one_side")]


def test_lines_that_were_pasted_into_one_column_are_split():
    assert read(xlsx(S=[(" - ".join(pair),) for pair in PAIRS])).pairs == PAIRS


@pytest.mark.parametrize(
    "file", [b"PK\x03\x04...", zipped({"word/document.xml": ""}), XLS[:600]], ids=len
)
def test_a_file_that_only_starts_like_a_spreadsheet_is_refused(file):
    assert cause_of_refusal(file) == "not_text"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the worker's memory")
def test_a_spreadsheet_that_is_huge_or_claims_to_be_is_refused():
    last_cell = XLS.rindex(struct.pack("<HHHH", 0x027E, 10, 3, 2)) + 4  # A number's row and column.
    far_xls = XLS[:last_cell] + struct.pack("<HH", 65_535, 255) + XLS[last_cell + 4 :]
    files = huge_spreadsheets() | {"xls with a cell in each corner": far_xls}
    causes = {name: cause_of_refusal(file) for name, file in files.items()}
    assert causes == dict.fromkeys(files, "too_large")


def test_a_spreadsheet_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_SECONDS", 0)
    assert cause_of_refusal(XLS) == "too_large"
