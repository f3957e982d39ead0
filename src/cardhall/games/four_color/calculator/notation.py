"""Cards as people type them: codes, or Chinese or Vietnamese names, in any case."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

from cardhall.games.four_color.calculator.faults import unreadable
from cardhall.games.four_color.calculator.vietnamese import read_names
from cardhall.games.four_color.rules.cards import GOLD, Card

ANY_GOLD = "J"
"""金条 with no name. It stands for whichever bar is not named elsewhere."""


def _letters(**names: str) -> dict[str, str]:
    return {name: letter for letter, spellings in names.items() for name in letter + spellings}


_COLOURS = _letters(Y="黄黃", R="红紅赤", G="绿綠緑青", W="白")
_RANKS = _letters(
    K="将將帅帥", A="士仕", E="象相", R="车車俥伡", H="马馬傌㐷", C="炮砲包炰", P="卒兵"
)
_BARS = dict(zip("公侯伯子男", GOLD, strict=True)) | {bar: bar for bar in GOLD}
_LATIN = r"[A-ZÀ-ÖØ-ÞĂ-ƯẠ-Ỹ\u0300-\u036f]"
"""A capital letter that Vietnamese may have, or a mark on one."""

_TOKEN = re.compile(
    rf"""(?P<code>[YRGW][KAERHCP])
      | (?P<colour>[{"".join(name for name in _COLOURS if not name.isascii())}])色?
      | (?P<rank>[{"".join(name for name in _RANKS if not name.isascii())}])
      | (?:金[条條]?)?(?P<bar>{"|".join(_BARS)})
      | (?P<gold>金[条條]?)
      | [X×*]\s*(?P<copies>[1-9][0-9]?)
      | (?P<word>(?:(?!X\s*[0-9]){_LATIN})+)
      | [\W_]""",
    re.VERBOSE,
)
_END = ("end", "")
_EXPOSED = re.compile(r"[\[(【〔]([^\[\]()【】〔〕]*)[\])】〕]")


def read_cards(text: str) -> list[Card]:
    """`RK ra,红车马炮 WP*2 xe đỏ`. A colour goes on to the Chinese ranks that follow it."""
    cards, colour = list[Card](), None
    for (kind, name), (following, _) in pairwise([*_names_as_codes(_tokens(_plain(text))), _END]):
        if kind == "colour" and following != "rank":
            raise unreadable(f"{name} is a colour, and needs a name such as {name}车.", name)
        if kind == "rank":
            if colour is None:
                raise unreadable(f"{name} needs a colour, such as 红{name}.", name)
            cards.append(colour + _RANKS[name])
        elif kind == "copies":
            if not cards:
                raise unreadable(f"×{name} follows no card.", name)
            cards += cards[-1:] * (int(name) - 1)
        else:
            colour = _COLOURS.get(name)
            cards += [] if colour else [name if kind == "code" else _BARS.get(name, ANY_GOLD)]
    return cards


def read_hand(text: str) -> tuple[list[Card], list[list[Card]]]:
    """The concealed cards, and the exposed groups, each of which is in brackets."""
    concealed = _EXPOSED.sub(" ", text := _plain(text))
    if stray := re.search(r"[\[\]()【】〔〕]", concealed):
        raise unreadable(f"The bracket {stray[0]} has no partner.", stray[0])
    return read_cards(concealed), [read_cards(group) for group in _EXPOSED.findall(text)]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper()


def _names_as_codes(tokens: Iterator[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for is_name, run in groupby(tokens, key=lambda token: token[0] == "word"):
        if is_name:
            yield from (("code", card) for card in read_names([word for _, word in run]))
        else:
            yield from run


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    """Each one's kind and text, without the separators."""
    place = 0
    while place < len(text):
        if (token := _TOKEN.match(text, place)) is None:
            word = re.split(r"\W", text[place:])[0][:12]
            raise unreadable(f"There is no card {word!r}.", word)
        place = token.end()
        if token.lastgroup:
            yield token.lastgroup, token[token.lastgroup]
