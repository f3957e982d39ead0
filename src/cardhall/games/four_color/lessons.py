"""The deals that the tutorial is played on.

Each was chosen so that, against `normal` bots, the moves that it teaches come up in order.
"""

from cardhall.engine.values import Json
from cardhall.games.four_color.rule_sets.standard import STANDARD

_BASICS_HANDS = (
    "YA YR YH YP RK RA RE RH RP GA GE GE GE GR GH GP WE WC WC WP J2",
    "YA YE YR YC RK RH RC RP GK GE GR GC WK WK WA WH WH WP J1 J3",
    "YK YK RA RA RA RE RR RH RH RC GK GA GR GH GC WA WE WC WP J5",
    "YK YK YE YR YR YH YH RK RK RC RP GK GA GH GP GP WK WK WH J4",
)
_BASICS_DECK = (
    "YE WE RR RC WR RP GC YC YC GC WR WR GH YA YC GP YP GA "
    "WA RR YP GK YE RE RE WH YA YP RR GR WR WA WE WP YH WC"
)

LESSON_DEALS: dict[str, Json] = {
    "basics": {
        "dealer_index": 0,
        "revealed_card": "YA",
        "hands": [hand.split() for hand in _BASICS_HANDS],
        "deck": _BASICS_DECK.split(),
    },
}


def lesson_config(name: str) -> Json | None:
    return {"rules": STANDARD.name, "deal": LESSON_DEALS[name]} if name in LESSON_DEALS else None
