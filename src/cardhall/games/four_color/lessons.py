"""The deals that the tutorial is played on. The learner has seat 0, and deals.

Each was chosen so that, against `normal` bots, the moves that it teaches come up in order.
"""

from cardhall.engine.values import Json


def _lesson(rules: str, hands: tuple[str, ...], deck: str, revealed: str | None = None) -> Json:
    deal = {
        "dealer_index": 0,
        "revealed_card": revealed,
        "hands": [hand.split() for hand in hands],
        "deck": deck.split(),
    }
    return {"rules": rules, "deal": deal}


LESSONS: dict[str, Json] = {
    "basics": _lesson(
        rules="standard",
        hands=(
            "YA YR YH YP RK RA RE RH RP GA GE GE GE GR GH GP WE WC WC WP J2",
            "YA YE YR YC RK RH RC RP GK GE GR GC WK WK WA WH WH WP J1 J3",
            "YK YK RA RA RA RE RR RH RH RC GK GA GR GH GC WA WE WC WP J5",
            "YK YK YE YR YR YH YH RK RK RC RP GK GA GH GP GP WK WK WH J4",
        ),
        deck="YE WE RR RC WR RP GC YC YC GC WR WR GH YA YC GP YP GA "
        "WA RR YP GK YE RE RE WH YA YP RR GR WR WA WE WP YH WC",
        revealed="YA",
    ),
    # The other seats never have a choice here, so no change to the bots can spoil it.
    "tusac": _lesson(
        rules="tusac",
        hands=(
            "YK YE YR YC YP RE RR RH RC GK GA GR GH GH GH GP WA WA WE WH WP",
            "YK YA YE YR YH YP RK RP GK GK GA GE GC GP GP WK WA WE WC WP",
            "YK YK YA YE YC YC YP RK RK RA RE RP GK GA GE GP WA WR WR WP",
            "YE YR YH YC YP RR RR RH RC RP GR GC GC WR WR WH WC WC WC WP",
        ),
        deck="GE WE YH RE GA RA RC RA RE YR RK GR WK GR GH GE "
        "YA WH WK YA RP RR WE RH WH RC GC YH WK RA RH",
    ),
}


def lesson_config(name: str) -> Json | None:
    return LESSONS.get(name)
