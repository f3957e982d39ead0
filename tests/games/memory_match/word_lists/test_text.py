import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardhall import Match
from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import DeckOptions
from cardhall.games.memory_match.word_lists import reader

CHINESE = [("猫", "cat"), ("狗", "dog"), ("鱼", "fish")]
JAPANESE = [("猫", "cat"), ("いぬ", "dog"), ("パン", "bread")]


def read_deck(content, **options):
    encoded = content.encode() if isinstance(content, str) else content
    return reader.read_deck(encoded, DeckOptions(**options))


def reasons(deck):
    return {each.line: each.reason for each in deck.skipped}


def text(pairs, separator=",", end="\n"):
    return "".join(separator.join(pair) + end for pair in pairs)


@pytest.mark.parametrize(
    "separator", [",", "\t", ";", " , ", "，", "|", " - ", ": ", "：", " ", "\u3000"]
)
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
        ([("고양이", "cat"), ("학교", "school"), ("선생님", "teacher")], "euc-kr"),
        ([("café", "coffee"), ("Straße", "street")], "cp1252"),
        ([("città", "city"), ("perché", "why"), ("più", "more"), ("caffè", "coffee")], "cp1252"),
        ([("żółw", "turtle"), ("książka", "book"), ("łóżko", "bed")], "cp1250"),
    ],
)
def test_the_encoding_is_found(pairs, encoding):
    assert read_deck(text(pairs).encode(encoding)).pairs == pairs


def test_a_list_from_vietnamese_windows_is_read_past_its_header():
    listed = "Tiê\u0301ng Viê\u0323t,Tiê\u0301ng Anh\nme\u0300o,cat\nđo\u0309,red\n"
    assert read_deck(listed.encode("cp1258")).pairs == [("mèo", "cat"), ("đỏ", "red")]


def test_an_encoding_that_is_not_guessed_can_be_named():
    pairs = [("แมว", "cat"), ("ปลา", "fish")]
    assert read_deck(text(pairs).encode("cp874"), encoding="cp874").pairs == pairs


def test_playing_memory_loads_neither_library():
    code = "import cardhall, sys; cardhall.Match('memory_match'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"chardet", "python_calamine"} & set(loaded)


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
        ("# Pets, by Ann\n", [1]),
        ("Deutsch,Englisch\n", [1]),
        ("단어,뜻\n", [1]),
        ("Слово,Перевод (англ.)\n", [1]),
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
        ("中文,Chinese\n英语,English\n日语,Japanese", [("英语", "English"), ("日语", "Japanese")]),
        ("front,back\nfront,back\nup,down", [("front", "back"), ("up", "down")]),
        ('"a, b" ,c \nd,"e" ', [("a, b", "c"), ("d", "e")]),
        ("cat, kitty - 猫\ndog, hound - 狗", [("cat, kitty", "猫"), ("dog, hound", "狗")]),
        ("12:30,half past\n1:15,quarter past", [("12:30", "half past"), ("1:15", "quarter past")]),
        ("big a.大的，巨大的\nbox n.箱，盒", [("big", "a.大的，巨大的"), ("box", "n.箱，盒")]),
        ("Unit 1\nice cream,冰\nhot dog,热狗", [("ice cream", "冰"), ("hot dog", "热狗")]),
        ("Unit 1\n1. cat 猫\n2. dog 狗", [("cat", "猫"), ("dog", "狗")]),
        ("cat\t猫;dog\t狗;", [("cat", "猫"), ("dog", "狗")]),
        ("1 one\n2 two", [("1", "one"), ("2", "two")]),
        ("T-shirt 衬衫\ncat 猫", [("T-shirt", "衬衫"), ("cat", "猫")]),
        ("Week 1,Semana 1\nWeek 2,Semana 2", [("Week 1", "Semana 1"), ("Week 2", "Semana 2")]),
        ("1,one\n2,two", [("1", "one"), ("2", "two")]),
        ("<b>,bold\n<br>,break", [("<b>", "bold"), ("<br>", "break")]),
        ("<i>a</i>&lt;\tb<div>c</div>\n{{c1::d::e}}\tf", [("a<", "b c"), ("d", "f")]),
        ("up,down\nleft,right", [("up", "down"), ("left", "right")]),
        ("front,back\nleft,right\nup,down", [("left", "right"), ("up", "down")]),
        ("'=1+1,2\n'-ing,'tis\n''+,007", [("=1+1", "2"), ("-ing", "'tis"), ("'+", "007")]),
        ('12" ruler,尺\nsame,same', [('12" ruler', "尺"), ("same", "same")]),
    ],
)
def test_awkward_cells_are_read_as_meant(content, pairs):
    assert read_deck(content.encode()).pairs == pairs


@pytest.mark.parametrize(
    "content",
    [
        "猫 - cat\n狗 – dog\n鱼\xa0—\xa0fish",
        "猫,cat\n狗，dog\n鱼,fish",
        "猫:cat\n狗：dog\n鱼: fish",
        "猫-cat\n狗-dog\n鱼-fish",
        "猫\t\t\tcat\n狗\tdog\n鱼\t\tfish",
        "- 猫: cat\n- 狗: dog\n- 鱼: fish",
        "• 猫 - cat\n• 狗 - dog\n• 鱼 - fish",
        "•\t猫\tcat\n•\t狗\tdog\n•\t鱼\tfish",
        '1. 猫,"cat"\n2. 狗,dog\n3. "鱼",fish',
        "1 猫 cat\n2 狗 dog\n3 鱼 fish",
        "| Word | Meaning |\n|---|:---:|\n| 猫 | cat |\n| 狗 | dog |\n| 鱼 | fish |",
        "Unit 1,Pets\n猫,cat\n狗,dog\nUnit 2,Food\n鱼,fish",
        "Chinese,English,猫,cat\nChinese,English,狗,dog\nChinese,English,鱼,fish",
        "HSK1-01,猫,n.,cat\nHSK1-02,狗,v.,dog\nHSK1-03,鱼,adj.,fish",
        "猫,https://a.example/1,cat\n狗,2.mp3,dog\n鱼,3.png,fish",
    ],
)
def test_a_list_is_read_however_it_was_typed_or_exported(content):
    assert read_deck(content).pairs == CHINESE


def test_sides_that_are_lined_up_with_spaces_keep_their_own_spaces():
    deck = read_deck("ice cream   helado\ndog         el perro")
    assert (deck.pairs, deck.separator) == ([("ice cream", "helado"), ("dog", "el perro")], "  ")


def test_row_numbers_are_no_side_even_if_every_word_is_there_twice():
    pairs = [*CHINESE, ("鸟", "bird")]
    deck = read_deck(text((str(n), *pair) for n, pair in enumerate(pairs * 2, 1)))
    assert (deck.pairs, reasons(deck)) == (pairs, dict.fromkeys(range(5, 9), "repeated"))


def test_a_column_that_is_not_there_is_named():
    with pytest.raises(InvalidDeck, match="Column 9 has no text"):
        read_deck(text(CHINESE), back=9)


@pytest.mark.parametrize(
    ("content", "columns", "header"),
    [
        ("순위\t단어\t품사\t풀이\n898\t가격\t명\t價格\n29\t가구\t명\t家具", (2, 4), True),
        ("rank,word,topik_level,hanja\n898,가격,A,價格\n29,가구,B,家具", (2, 4), True),
        ("Word,Word class,Definition\ncat,noun,a pet\nrun,verb,go fast", (1, 3), True),
        ("Number,English\n1,one\n2,two", (1, 2), True),
        ("expression,reading,meaning,tags\n猫,ねこ,cat,N5\n犬,いぬ,dog,N5", (1, 2), True),
        ("ID,Simplified,Pinyin\nL1-01,爱,ài\nL1-02,八,bā", (2, 3), True),
        ("STT,Từ vựng,Từ loại,Nghĩa\n1,cat,danh từ,mèo\n2,sleep,động từ,ngủ", (2, 4), True),
        ("Sıra,Kazakça,Özbekçe\n1,ит,it\n2,су,suv", (2, 3), True),
        ("Class:,3B\nNo.,Word,Meaning\n1,cat,猫\n2,dog,狗", (2, 3), True),
        ("Lesson 1,cat,猫\nLesson 1,dog,狗\nLesson 2,go,去\nLesson 2,see,看", (2, 3), False),
        ("the,56271,le\nof,33950,de\nand,29944,et", (1, 3), False),
        ("1,7×8,56\n2,6×7,42\n3,9×9,81", (2, 3), False),
        ("cat,,猫\ndog,old,狗\nfish,,鱼", (1, 3), False),
        ("#guid column:1\n#deck column:2\nq8\tA\t猫\tcat\nz!\tB\t狗\tdog", (3, 4), False),
        ("#separator:Pipe\n#columns:A|B\nword|Wort\ncat|Katze", (1, 2), False),
    ],
)
def test_the_sides_are_the_first_two_columns_of_words(content, columns, header):
    deck = read_deck(content)
    assert ((deck.front, deck.back), deck.header) == (columns, header)


def test_each_guess_can_be_overruled():
    content = "word=>reading=>meaning\n<b>猫</b>=>māo=>cat"
    deck = read_deck(content, separator="=>", header=False, front=3, html=True)
    assert deck.pairs == [("meaning", "word"), ("cat", "猫")]
    assert read_deck("<i>a</i>\tb\nc\td", html=False).pairs[0] == ("<i>a</i>", "b")


def test_a_preview_shows_the_columns_even_of_a_reading_that_gives_no_deck():
    deck = read_deck("Word,,Meaning\n猫,,cat", preview=True)
    assert [(each.number, each.heading, each.example) for each in deck.columns] == [
        (1, "Word", "猫"),
        (3, "Meaning", "cat"),
    ]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (b"y", "one_side"),
        (b",2", "one_side"),
        (b"Lesson 2", "title"),
        (b"word,meaning", "header"),
        (b"y,2,3", "extra_cells"),
        (b"y, 1", "repeated"),
        (b'y,"2', "quote"),
        (b"y," + b"2" * 81, "too_long"),
        (b"y," + b"2" * 140_000, "too_long"),
        (b"y,\x1b[31m", "encoding"),
        (b"y,\xff", "encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_skipped_and_listed(row, reason):
    deck = read_deck(b'word,meaning\n"x\nx",1\n' + row + b'\nz,3\n"w",4', encoding="utf-8")
    assert deck.pairs == [("x x", "1"), ("z", "3"), ("w", "4")]
    assert reasons(deck) == {1: "header", 4: reason}
    assert deck.skipped[1].repeats == (2 if reason == "repeated" else None)


def test_a_preview_of_too_long_a_list_has_its_first_pairs_and_lists_the_rest():
    deck = read_deck("".join(f"x{n},y{n}\n" for n in range(5002)), preview=True)
    assert (len(deck.pairs), reasons(deck)) == (5000, {5001: "too_many", 5002: "too_many"})


def test_two_stray_quotation_marks_do_not_swallow_the_rows_between_them():
    deck = read_deck('a\t"b\nc\td\nruler\t12"')
    assert (deck.pairs, reasons(deck)) == ([("c", "d"), ("ruler", '12"')], {1: "quote"})


PIECES = st.sampled_from([*"ab猫1,;\t :|#'", "word", " - ", "1.", "<br>", "é", "e\u0301"])


@given(st.lists(st.lists(PIECES, max_size=8).map("".join), max_size=12))
def test_every_line_with_a_word_is_a_pair_or_is_listed_and_the_pairs_can_be_played(lines):
    deck = read_deck("\n".join(lines), encoding="utf-8", preview=True)
    listed = {each.line for each in deck.skipped}
    worded = {n for n, line in enumerate(lines, 1) if set(line) & set("ab猫1")}
    assert len(worded - listed) <= len(deck.pairs)
    if deck.pairs:
        Match("memory_match", {"faces": deck.pairs, "grid_cols": 2, "grid_rows": 1})


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"", None, "too_few"),
        (b"one\ntwo", None, "too_few"),
        (b"\x89PNG\r\n\x1a\n\0\0", None, "not_text"),
        (b"{\\rtf1\n\\f0 x,1\\par\ny,2\\par}", None, "not_text"),
        (b"<html><body>\n<td>x,1</td>\n<td>y,2</td>", None, "not_text"),
        (b"x,1\n\ny", 3, "one_side"),
        (b"x,1\nz, 1", 2, "repeated"),
        ("".join(f"x{n},y{n}\n" for n in range(9000)).encode(), 5001, "too_many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_list_that_gives_no_deck_is_refused_with_the_line_at_fault(content, line, cause):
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
    pairs = [(f"word; {n}, or | so", f"meaning, {n}") for n in range(5000)]
    quoted = [(f'"{front}"', f'"{back}"') for front, back in pairs]
    assert read_deck((text(quoted, separator) + f"{separator}\n" * 9000).encode()).pairs == pairs


def test_only_the_start_of_a_long_title_is_reported():
    [title] = read_deck(("T" * 100_000 + "\n" + text(CHINESE)).encode()).skipped
    assert title.text == "T" * 200
