"""Cards as people type them: codes or Chinese names, in any case, with any separator or none."""

import re
import unicodedata
from collections.abc import Iterator

from cardhall.engine.errors import InvalidHand
from cardhall.games.four_color.cards import GOLD, Card

ANY_GOLD = "J"
"""金条 with no name. It stands for whichever bar is not named elsewhere."""


def _letters(**names: str) -> dict[str, str]:
    return {name: letter for letter, spellings in names.items() for name in letter + spellings}


_COLOURS = _letters(Y="黄黃", R="红紅赤", G="绿綠緑青", W="白")
_RANKS = _letters(
    K="将將帅帥", A="士仕", E="象相", R="车車俥伡", H="马馬傌㐷", C="炮砲包炰", P="卒兵"
)
_BARS = dict(zip("公侯伯子男", GOLD, strict=True)) | {bar: bar for bar in GOLD}
_CHINESE_RANKS = "".join(name for name in _RANKS if not name.isascii())

_TOKEN = re.compile(
    rf"""(?: (?P<colour>[{"".join(_COLOURS)}])色?\s*
             (?P<ranks>[KAERHCP]|[{_CHINESE_RANKS}](?:[\s、,]*[{_CHINESE_RANKS}])*)
           | (?:金[条條]?)?(?P<bar>{"|".join(_BARS)})
           | 金[条條]?
         ) (?:\s*[X×*]\s*(?P<copies>[1-9]))?
      | (?P<separator>[\W_])""",
    re.VERBOSE,
)
_EXPOSED = re.compile(r"[\[(【〔]([^\[\]()【】〔〕]*)[\])】〕]")


def read_cards(text: str) -> list[Card]:
    """`RK ra,红车马炮 WP*2`. A colour goes on to the Chinese ranks that follow it."""
    return list(_cards_in(_plain(text)))


def read_hand(text: str) -> tuple[list[Card], list[list[Card]]]:
    """The concealed cards, and the exposed groups, each of which is in brackets."""
    concealed = _EXPOSED.sub(" ", text := _plain(text))
    if stray := re.search(r"[\[\]()【】〔〕]", concealed):
        raise InvalidHand(f"The bracket {stray[0]} has no partner.", "unreadable", text=stray[0])
    return read_cards(concealed), [read_cards(group) for group in _EXPOSED.findall(text)]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper()


def _cards_in(text: str) -> Iterator[Card]:
    place = 0
    while place < len(text):
        token = _TOKEN.match(text, place)
        if token is None:
            word = re.split(r"\W", text[place:])[0][:12]
            raise InvalidHand(f"There is no card {word!r}.", "unreadable", text=word)
        place = token.end()
        if token["colour"]:
            cards = [_COLOURS[token["colour"]] + _RANKS[r] for r in token["ranks"] if r in _RANKS]
        elif not token["separator"]:
            cards = [_BARS.get(token["bar"], ANY_GOLD)]
        else:
            continue
        yield from cards + cards[-1:] * (int(token["copies"] or 1) - 1)
