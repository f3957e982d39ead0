"""Asks the rules about everything that a hand can hold of a block, and keeps the answers."""

from collections.abc import Iterable, Iterator
from itertools import product

from cardhall.games.four_color.batch.layout import ACTIONS, DRAW, FIRST_CHI, Record
from cardhall.games.four_color.batch.table_layout import (
    FIRST_ROWS,
    MAY_KAI,
    MAY_PENG,
    NO_POINTS,
    RADIX,
)
from cardhall.games.four_color.rules.cards import (
    BLOCKS,
    COPIES,
    DECK,
    Card,
    Cards,
    identical,
    place_of,
    without,
)
from cardhall.games.four_color.rules.groups import Meld, group, joined, total_points, ways_to_group
from cardhall.games.four_color.rules.hand_solver import best_split, readings
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.legal import KAI, PENG, chi_choices, claims
from cardhall.games.four_color.rules.rule_set import scoring_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.settlement import losing_hand
from cardhall.games.four_color.rules.switches import Rules

STEPS = {
    card: radix**slot
    for radix, block in zip(RADIX, BLOCKS, strict=True)
    for slot, card in enumerate(block)
}
CHI_NUMBERS = {tuple(ACTIONS[n].action_data["cards"]): n for n in range(FIRST_CHI, DRAW)}


def fill_rows(tables: Record, rules: Rules) -> None:
    scoring = scoring_of(rules)
    tables["points"] = tables["side_points"] = NO_POINTS
    for row, block, held in _rows():
        if scoring.lays_down_yu and sets_of(COPIES, held):
            continue  # No hand keeps these cards.
        kans = tables["kans"][row] = len(sets_of(3, held))
        tables["has_loose"][row] = bool(best_split(scoring, held).loose)
        for slot, card in enumerate(block):
            if finishes := list(_finishes(scoring, row, held, card)):
                tables["finish_counts"][row, slot] = len(finishes)
                tables["finishes"][row, slot, : len(finishes)] = finishes
        for owed in [kans] if scoring.locks_kan else range(kans * scoring.limits_kan + 1):
            holding = Holding(rules, held, owed=owed)
            if reading := next(readings(holding), None):
                tables["points"][owed, row] = reading.points
            tables["side_points"][owed, row] = total_points(losing_hand(holding).groups)
            _fill_moves(tables["moves"][owed, row], holding, block)


def _rows() -> Iterator[tuple[int, Cards, Cards]]:
    """Each row, with its block and the cards that it stands for."""
    for first_row, radix, block in zip(FIRST_ROWS, RADIX, BLOCKS, strict=True):
        for counts in product(range(radix), repeat=len(block)):
            held = tuple(card for card, n in zip(block, counts, strict=True) for _ in range(n))
            yield first_row + _steps(held), block, held


def _finishes(
    scoring: Scoring, row: int, held: Cards, card: Card
) -> Iterator[tuple[int, int, bool]]:
    for kind, partners in ways_to_group(scoring, card, held, claimed=True):
        if not best_split(scoring, without(held, partners)).loose:
            points = group(scoring, kind, joined(card, partners)).points
            yield row - _steps(partners), points, kind == "kai"


def _fill_moves(moves: Record, holding: Holding, block: Cards) -> None:
    playable, limits = holding.playable(), holding.rule_set.limits
    moves["playable"] = _bits(playable)
    moves["allowed"] = _bits(
        card for card in playable if all(limit.allows_discard(holding, card) for limit in limits)
    )
    for slot, card in enumerate(block):
        found = claims(holding, card)
        moves["claims"][slot] = MAY_PENG * (PENG in found) | MAY_KAI * (KAI in found)
        if holding.rules.peng_to_kai:
            melds = (Meld("peng", identical(DECK, card)[:3]),)
            with_peng = Holding(holding.rules, holding.hand, melds, holding.owed)
            moves["may_grow"][slot] = KAI in claims(with_peng, card)
        chis = [CHI_NUMBERS[partners] for partners in chi_choices(holding, card)]
        moves["chi_counts"][slot], moves["chis"][slot, : len(chis)] = len(chis), chis


def _steps(cards: Cards) -> int:
    return sum(map(STEPS.__getitem__, cards))


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << place_of(card) for card in cards)
