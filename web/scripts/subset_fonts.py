"""Cuts the fonts that the client ships down to the characters that it needs.

Needs fonttools and brotli. Unpack these three anywhere under one folder:

    apt-get download fonts-lxgw-wenkai=1.250+repack-1
    npm pack @expo-google-fonts/noto-sans@0.4.2 @expo-google-fonts/gelasio@0.4.1

    python web/scripts/subset_fonts.py FOLDER
"""

import string
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont

CARDS = "帥仕相俥傌炮兵將士象車馬包卒将车马公侯伯子男★"
CALLS = "吃碰开開胡出翻过過庄莊親流局大小"
TITLE_AND_AVATARS = "四色牌梅兰蘭竹菊"
BRUSH = CARDS + CALLS + TITLE_AND_AVATARS + string.ascii_letters + string.digits + " +−×="

TONES = "\u0300\u0301\u0303\u0309\u0323"
TONED = "".join(vowel + tone for vowel in "aăâeêioôơuưy" for tone in TONES)
SMALL_LETTERS = unicodedata.normalize("NFC", "ăâđêôơư" + TONED)
VIETNAMESE = SMALL_LETTERS + SMALL_LETTERS.upper()
LATIN_1 = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
# With the loose marks, for a message that was typed with them apart.
TEXT = LATIN_1 + VIETNAMESE + TONES + "\u0302\u0306\u031b" + "–—‘’“”…−"
TEXT_FEATURES = ("ccmp", "kern", "mark", "mkmk", "tnum")

FOLDER = Path(__file__).parents[1] / "src/shared/styles/fonts"


class Cut(NamedTuple):
    source: str
    family: str
    """The licence asks that a modified font not pass for the original."""
    text: str
    features: tuple[str, ...] = ()


CUTS = {
    "cardhall-kai": Cut("LXGWWenKai-Bold.ttf", "Cardhall Kai", BRUSH),
    "cardhall-kai-vi": Cut("LXGWWenKai-Bold.ttf", "Cardhall Kai", VIETNAMESE),
    "cardhall-sans": Cut("NotoSans_400Regular.ttf", "Cardhall Sans", TEXT, TEXT_FEATURES),
    "cardhall-sans-bold": Cut("NotoSans_600SemiBold.ttf", "Cardhall Sans", TEXT, TEXT_FEATURES),
    "cardhall-serif": Cut("Gelasio_400Regular.ttf", "Cardhall Serif", TEXT, TEXT_FEATURES),
    "cardhall-serif-bold": Cut("Gelasio_700Bold.ttf", "Cardhall Serif", TEXT, TEXT_FEATURES),
}


def make(cut: Cut, sources: Path, target: Path) -> None:
    font = TTFont(next(sources.rglob(cut.source)), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=cut.features))
    subsetter.populate(text=cut.text)
    subsetter.subset(font)
    names = {1: cut.family, 3: cut.family, 4: cut.family, 6: cut.family.replace(" ", "")}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font.flavor = "woff2"
    font.save(target)


if __name__ == "__main__":
    for name, cut in CUTS.items():
        make(cut, Path(sys.argv[1]), FOLDER / f"{name}.woff2")
