"""Reads the rules in force into the kernel's tables."""

from collections import Counter
from functools import lru_cache

import numpy as np

from cardhall.engine.errors import InvalidConfig
from cardhall.games.four_color.batch.block_rows import CHI_NUMBERS, STEPS, fill_rows
from cardhall.games.four_color.batch.layout import NONE, Record
from cardhall.games.four_color.batch.table_layout import (
    CLAIM_SETS,
    FIRST_ROWS,
    MAY_HU,
    MAY_KAI,
    MAY_PENG,
    TABLES,
)
from cardhall.games.four_color.encoder import FACES
from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    BLOCKS,
    COPIES,
    DECK,
    GOLD,
    RUNS,
    Card,
    Cards,
    identical,
    place_of,
)
from cardhall.games.four_color.rules.config import check_seats, picked_by
from cardhall.games.four_color.rules.groups import (
    Meld,
    MeldKind,
    chi_partners,
    joined,
    meld_group,
    total_points,
)
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import flipper_must_take
from cardhall.games.four_color.rules.rule_set import base_payment_of, rule_set_of, scoring_of
from cardhall.games.four_color.rules.settlement import losing_hand
from cardhall.games.four_color.rules.switches import Rules

MOST_GROUP_POINTS = 200
"""So that a hand's points fit the tables, and cannot make up for `NO_POINTS`."""
_CLAIM_BITS = {"hu": MAY_HU, "kai": MAY_KAI, "peng": MAY_PENG}


def tables_of(
    rules: Rules, seats: int, dealer: int | None = None, flipper: int | None = None
) -> Record:
    """`dealer` and `flipper` are as in a config. Raises `InvalidConfig` if no tables can serve."""
    check_seats(rules, seats)
    if fault := _why_not_tabular(rules):
        raise InvalidConfig(f"The {rules.name} rules cannot be played in a batch: {fault}.")
    tables = _for_any_seats(rules).copy()
    tables["seat_count"] = seats
    tables["dealer"] = NONE if dealer is None else dealer
    tables["flipper"] = NONE if rule_set_of(rules).first_dealer == "random" else flipper or 0
    return tables


def _why_not_tabular(rules: Rules) -> str | None:
    rule_set, scoring = rule_set_of(rules), scoring_of(rules)
    for limit in rule_set.limits:
        if not limit.tabular:
            return f"their limit {type(limit).__name__} does not say that it is `tabular`"
    if extra := Counter(rule_set.pack) - Counter(DECK):
        return f"their pack has more of {next(iter(extra))} than the full pack has"
    if scoring.big_multiplier > 1 and not scoring.lays_down_yu:
        return "a 鱼 that stays in the hand would make a big win"
    if not all(0 <= points <= MOST_GROUP_POINTS for points in scoring.points.values()):
        return f"a group must be worth from 0 to {MOST_GROUP_POINTS} points"
    return None


@lru_cache(maxsize=16)  # Each takes 1 MB.
def _for_any_seats(rules: Rules) -> Record:
    tables, rule_set, scoring = np.zeros(1, TABLES)[0], rule_set_of(rules), scoring_of(rules)
    settings = {
        "pack_size": len(rule_set.pack),
        "last_flip": len(rule_set.pack) - rules.cards_left_at_draw,
        "base": base_payment_of(rules),
        "big_multiplier": scoring.big_multiplier,
        "least_points": scoring.least_points,
        "stuck_payment": scoring.stuck_payment,
        "bonus_per_copy": scoring.bonus_per_copy,
        "reveals_card": rule_set.reveals_card,
        "lays_down_yu": scoring.lays_down_yu,
        "locks_kan": scoring.locks_kan,
        "declare_kan": rules.declare_kan,
        "peng_to_kai": rules.peng_to_kai,
        "first_rows": FIRST_ROWS,
        "partners": NONE,
    }
    for name, value in settings.items():
        tables[name] = value
    tables["pack"][: len(rule_set.pack)] = list(map(place_of, rule_set.pack))
    for partners, action in CHI_NUMBERS.items():
        tables["partners"][action, : len(partners)] = list(map(place_of, partners))
    for face, card in zip(tables["faces"], FACES, strict=True):
        _fill_face(face, rules, card)
    fill_rows(tables, rules)
    return tables


def _fill_face(face: Record, rules: Rules, card: Card) -> None:
    block, alike = BLOCKS[BLOCK_OF[card]], identical(FACES, card)
    face["block"], face["slot"], face["step"] = BLOCK_OF[card], block.index(card), STEPS[card]
    face["first_alike"], face["last_alike"] = place_of(alike[0]), place_of(alike[-1])
    face["in_pack"] = card in rule_set_of(rules).pack
    face["flipper_must_take"] = flipper_must_take(rules, card)
    face["picks_dealer"] = picked_by(card)
    face["may_pass"] = [_may_pass(rules, card, claims) for claims in range(CLAIM_SETS)]
    copies = identical(DECK, card)
    face["peng"] = _worth(rules, "peng", copies[:3])
    face["kai"] = _worth(rules, "kai", copies[:COPIES])
    face["yu"] = _worth(rules, "yu", copies[:COPIES])
    for partners in chi_partners(rules, card, () if block is GOLD else block):
        face["chi"][CHI_NUMBERS[partners]] = _worth(rules, "chi", joined(card, partners))


def _worth(rules: Rules, kind: MeldKind, cards: Cards) -> tuple[int, int]:
    meld = Meld(kind, cards)
    as_a_losers = losing_hand(Holding(rules, (), (meld,))).groups
    return meld_group(scoring_of(rules), meld).points, total_points(as_a_losers)


def _may_pass(rules: Rules, card: Card, claims: int) -> list[bool]:
    """A tabular limit sees no more of a hand than whether it is waiting, so two stand for all."""
    names = tuple(name for name, bit in _CLAIM_BITS.items() if claims & bit)
    far_from_a_win = Holding(rules, (RUNS[0][-1], RUNS[1][-1]))
    waiting = Holding(rules, (), tuple(Meld("kai", run[-1:] * COPIES) for run in RUNS))
    return [
        all(limit.allows_pass(holding, card, names) for limit in rule_set_of(rules).limits)
        for holding in (far_from_a_win, waiting)
    ]
