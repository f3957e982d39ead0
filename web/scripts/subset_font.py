"""Cuts LXGW WenKai Bold down to the characters on cards, calls and avatars.

Needs fonttools and brotli. Debian ships the source font in `fonts-lxgw-wenkai`:

    python web/scripts/subset_font.py path/to/LXGWWenKai-Bold.ttf
"""

import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

CARDS = "帥仕相俥傌炮兵將士象車馬包卒将车马公侯伯子男★"
CALLS = "吃碰开開胡出翻过過庄莊親流局大小"
TITLE_AND_AVATARS = "四色牌梅兰蘭竹菊"
LATIN = string.ascii_letters + string.digits + " +−×="

# The licence asks that a modified font not pass for the original.
FAMILY = "Cardhall Kai"
NAME_RECORDS = {1: FAMILY, 3: FAMILY, 4: FAMILY, 6: FAMILY.replace(" ", "")}
TARGET = Path(__file__).parents[1] / "src/shared/styles/cardhall-kai.woff2"


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
    subsetter.populate(text=CARDS + CALLS + TITLE_AND_AVATARS + LATIN)
    subsetter.subset(font)
    for record in font["name"].names:
        record.string = NAME_RECORDS.get(record.nameID, record.string)
    font.flavor = "woff2"
    font.save(TARGET)


if __name__ == "__main__":
    main(sys.argv[1])
