import csv
import io
from random import Random

from cardhall.decks.drawing import draw
from cardhall.decks.files import deck_csv
from cardhall.decks.model import PairCounts
from cardhall.decks.pairs import checked_pairs, ids_after_edit
from cardhall.engine.decks import Picture
from cardhall.engine.word_lists import DeckOptions
from cardhall.games.memory_match.word_lists.reader import read_deck

PIECES = (
    *"=+-@'\",;\t |:#＝，•1 2", "猫", "é", "cat", "Unit 2", "第三课", "front", "back", "---", "1. ",
    "<b>", "&amp;", " - ", "#separator:tab", "English", "[sound:a.mp3]", "http://a",
)  # fmt: skip


def awkward_pairs(rng):
    sides = {" ".join("".join(rng.choices(PIECES, k=rng.randint(1, 3))).split()) for _ in range(12)}
    sides = rng.sample(sorted(sides - {""}), 2 * rng.randint(2, 3))
    return checked_pairs(list(zip(sides[::2], sides[1::2], strict=True)))


def test_any_words_read_back_from_the_csv_and_none_is_a_formula():
    chosen = [("Unit 2", "Food"), ("front", "back"), ("---", "---"), ("a", "b"), (";", ",")]
    for pairs in (chosen, *(awkward_pairs(Random(seed)) for seed in range(400))):
        file = deck_csv(pairs)
        assert read_deck(file, DeckOptions(preview=True)).pairs == pairs, file.decode()
        for separator in ",;":
            for row in csv.reader(io.StringIO(file.decode()), delimiter=separator):
                assert not any(cell.lstrip(" ").startswith(tuple("=+-@＝")) for cell in row), row


def test_pictures_leave_a_csv_with_every_row():
    pairs = [(Picture("a", "Gran"), "Gran"), (Picture("b", "Gran"), "b"), (Picture("c"), "c")]
    assert read_deck(deck_csv(pairs), DeckOptions()).pairs == [
        ("Gran", "Gran"),
        ("[picture 2]", "b"),
        ("[picture 3]", "c"),
    ]


def test_a_pair_keeps_its_id_while_it_keeps_a_side():
    before = {0: ("a", "A"), 1: ("b", "B"), 4: (Picture("p"), "P"), 5: ("c", "C")}
    after = [("b", "A"), ("x", "C"), ("a", "B"), (Picture("p", "new"), "Q"), ("c", "y"), ("p", "z")]
    assert ids_after_edit(before, after, 7) == [1, 7, 0, 4, 5, 8]


def test_a_draw_is_half_missed_pairs_and_otherwise_the_least_seen():
    counts = [PairCounts(n, 4, n % 5) for n in range(10)] + [PairCounts(10, 1, 0)]
    for seed in range(20):
        assert set(draw(range(12), counts, 4, Random(seed))) == {4, 9, 10, 11}
        assert len(draw(range(3), counts, 4, Random(seed))) == 3
    assert len({tuple(draw(range(100), [], 2, Random(seed))) for seed in range(20)}) > 15
