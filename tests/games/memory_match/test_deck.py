import unicodedata

import pytest
from typer.testing import CliRunner

from cardhall.cli import app
from cardhall.engine.errors import InvalidDeck
from cardhall.games.memory_match.deck import read_deck

CHINESE = [("猫", "cat"), ("狗", "dog"), ("鱼", "fish")]
JAPANESE = [("猫", "cat"), ("いぬ", "dog"), ("パン", "bread")]


def text(pairs, separator=",", end="\n"):
    return "".join(separator.join(pair) + end for pair in pairs)


@pytest.mark.parametrize("separator", [",", "\t", ";", " , ", "，"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_separator_and_line_end_give_the_same_deck(separator, end):
    assert read_deck(text(CHINESE, separator, end).encode()).pairs == CHINESE


@pytest.mark.parametrize(
    ("pairs", "encoding"),
    [
        *((CHINESE, each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")),
        (JAPANESE, "shift_jis"),
        ([("山", "mountain"), ("川", "river")], "shift_jis"),
        ([("貓", "cat"), ("學校", "school"), ("老師", "teacher")], "big5"),
        ([("貓", "cat"), ("學校", "school"), ("老師", "teacher"), ("朋友", "friend")], "gb18030"),
        ([("いぬ", "狗"), ("ねこ", "猫")], "gb18030"),
        ([("café", "coffee"), ("Straße", "street")], "cp1252"),
        ([("ciò", "that"), ("può", "can"), ("così", "so")], "cp1252"),
    ],
)
def test_the_encoding_is_found(pairs, encoding):
    assert read_deck(text(pairs).encode(encoding)).pairs == pairs


def test_a_list_from_vietnamese_windows_is_read_past_its_header():
    listed = "Tiê\u0301ng Viê\u0323t,Tiê\u0301ng Anh\nme\u0300o,cat\nđo\u0309,red\n"
    assert read_deck(listed.encode("cp1258")).pairs == [("mèo", "cat"), ("đỏ", "red")]


def test_an_encoding_that_is_not_known_is_refused_until_it_is_named():
    pairs = [("кошка", "cat"), ("собака", "dog")]
    with pytest.raises(InvalidDeck, match=r"Line 1: .*Save it as UTF-8"):
        read_deck(text(pairs).encode("cp1251"))
    assert read_deck(text(pairs).encode("cp1251"), "cp1251").pairs == pairs


@pytest.mark.parametrize(
    ("above", "skipped"),
    [
        ("\n\n", []),
        ("Word,Meaning\n", [1]),
        ("中文,英文\n", [1]),
        ("Animals\n\nfront,back\n,\n", [1, 3]),
        ("Animals,\n", [1]),
        ("Animals, week 3\n\nChinese,English\n", [1, 3]),
        ("Unit 3, Animals\nword,meaning\n", [1, 2]),
        ("Chinese word,English meaning\n", [1]),
        ("中文单词,英文单词\n", [1]),
        ("sep=,\n", [1]),
    ],
)
def test_titles_headers_and_empty_rows_are_left_out_and_reported(above, skipped):
    deck = read_deck((above + text(CHINESE, end=",\n\n")).encode())
    assert (deck.pairs, [each.line for each in deck.skipped]) == (CHINESE, skipped)


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ('"big, large",大\nsmall,小', [("big, large", "大"), ("small", "小")]),
        ("big, large\t大\nsmall, little\t小", [("big, large", "大"), ("small, little", "小")]),
        (
            "1,5;one and a half\n2,5;two and a half",
            [("1,5", "one and a half"), ("2,5", "two and a half")],
        ),
        ("大,big; large\n小,small; little", [("大", "big; large"), ("小", "small; little")]),
        ("Unit 3, Pets\n\nx,1\ny,2\nz,3", [("x", "1"), ("y", "2"), ("z", "3")]),
        (",a1,b1\n,a2,b2", [("a1", "b1"), ("a2", "b2")]),
        ("up,down\nleft,right", [("up", "down"), ("left", "right")]),
        ("front,back\nleft,right\nup,down", [("left", "right"), ("up", "down")]),
        ("'=1+1,2\n'-ing,'tis\n''+,007", [("=1+1", "2"), ("-ing", "'tis"), ("'+", "007")]),
        ('12" ruler,尺\nsame,same', [('12" ruler', "尺"), ("same", "same")]),
    ],
)
def test_awkward_cells_are_read_as_meant(content, pairs):
    assert read_deck(content.encode()).pairs == pairs


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"", None, "too_few"),
        (b"one two\nthree four", None, "too_few"),
        (b"PK\x03\x04...", None, "not_text"),
        (b"x,1\n\ny\nz,3", 3, "one_side"),
        (b"x,1\n,2\nz,3", 2, "one_side"),
        (b"x,1\ny,2,3", 2, "extra_cells"),
        (b"x,1\ny,2\nz, 1", 3, "repeated"),
        (b'x,1\ny,"2\nz,3\nw,4', 2, "quote"),
        (b"x,1\ny," + b"2" * 81, 2, "too_long"),
        (b"x,1\ny,\x1b[31m", 2, "encoding"),
        (b"\xef\xbb\xbfx,1\ny,\xff", 2, "encoding"),
        ("".join(f"x{n},y{n}\n" for n in range(1001)).encode(), 1001, "too_many"),
        ("".join(f"x{n},y{n}\n" for n in range(9000)).encode(), 1001, "too_many"),
        (b"x,1\ny,2\nz," + b"3" * 140_000, 3, "too_long"),
        (b"x,1\ny,2\n" + b"\n" * 5000 + b"z,3", 5001, "too_many"),
        (b"title\n" * 1101, 1101, "too_many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line(content, line, cause):
    with pytest.raises(InvalidDeck) as refusal:
        read_deck(content)
    assert (refusal.value.line, refusal.value.cause) == (line, cause)


def test_any_number_of_empty_rows_may_follow_the_pairs():
    assert read_deck((text(CHINESE) + ",,\r\n" * 60_000).encode()).pairs == CHINESE


def test_a_side_is_measured_once_its_letters_are_composed_and_its_spaces_joined():
    side = "\u1f82" * 80  # Each is four characters when it is decomposed.
    content = f"x,{unicodedata.normalize('NFD', side)}\ny,a{' ' * 1000}b"
    assert read_deck(content.encode()).pairs == [("x", side), ("y", "a b")]


@pytest.mark.parametrize("separator", [",", "\t", "；"])
def test_a_long_list_with_every_side_quoted_is_read_whole(separator):
    pairs = [(f"word; {n}, or | so", f"meaning, {n}") for n in range(1000)]
    quoted = [(f'"{front}"', f'"{back}"') for front, back in pairs]
    assert read_deck((text(quoted, separator) + f"{separator}\n" * 9000).encode()).pairs == pairs


def test_only_the_start_of_a_long_title_is_reported():
    [title] = read_deck(("T" * 100_000 + "\n" + text(CHINESE)).encode()).skipped
    assert title.text == "T" * 200


def test_the_command_prints_what_it_read_or_one_line_of_what_is_wrong(tmp_path):
    file = tmp_path / "words.csv"
    file.write_bytes(("Animals\n" + text(CHINESE, ";")).encode("gb18030"))
    printed = CliRunner().invoke(app, ["deck", str(file)])
    assert (printed.exit_code, printed.stdout) == (0, text(CHINESE, "\t"))
    assert printed.stderr == "Line 1 is taken as a heading: 'Animals'\n3 pairs, read as gb18030.\n"
    file.write_text("x,1\ny,1\n")
    printed = CliRunner().invoke(app, ["deck", str(file)])
    assert (printed.exit_code, printed.stderr) == (
        1,
        f"cardhall: {file}: Line 2: '1' is on line 1 too.\n",
    )
