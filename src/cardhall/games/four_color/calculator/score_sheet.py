"""Settling a round that was played with real cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from cardhall.engine.errors import InvalidHand
from cardhall.engine.values import Json, parse
from cardhall.games.four_color.calculator.faults import term
from cardhall.games.four_color.calculator.notation import ANY_GOLD, read_cards, read_hand
from cardhall.games.four_color.calculator.single_hand import (
    check_pack,
    check_winning_count,
    checked_holding,
)
from cardhall.games.four_color.rules.cards import GOLD, Card, Cards, identical, in_order, is_gold
from cardhall.games.four_color.rules.config import HAND_SIZE, check_seats, read_config
from cardhall.games.four_color.rules.groups import Meld, MeldKind
from cardhall.games.four_color.rules.hand_solver import (
    Reading,
    Split,
    best_reading,
    readings,
    split_of,
)
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import is_stuck
from cardhall.games.four_color.rules.rule_set import rule_set_of, scoring_of
from cardhall.games.four_color.rules.settlement import Result, Settlement, Win, settle
from cardhall.games.four_color.rules.switches import Rules

MOST_HAND_CHARACTERS = 500
"""Room for 21 Vietnamese names, with each mark typed as a character of its own."""

_Text = Annotated[str, Meta(max_length=MOST_HAND_CHARACTERS)]
_Count = Annotated[int, Meta(ge=-(2**31), lt=2**31)]


class _Sheet(Struct, forbid_unknown_fields=True):
    hands: list[_Text]
    """One for each seat. A loser's needs only its 坎, 开 and 鱼."""
    config: Json = {}
    winner: int | UnsetType | None = UNSET
    """By default seat 0, unless a seat is stuck."""
    stuck: int | None = None
    """相公. That seat's hand may be left empty."""
    card: _Text = ""
    bonus_card: _Text = ""
    declared: list[_Count | None] = []


class Debt(Struct, frozen=True):
    payer: int
    payee: int
    points: int


class FourColorScore(Struct, frozen=True):
    house_rules: Rules
    result: Result
    settlement: Settlement
    transfers: list[Debt]
    """Net, for each two seats."""
    terms: dict[str, str]
    """The rule set's own words for kinds of group, for `points` and for a `big` win."""


def score(given: Json) -> FourColorScore:
    sheet = parse(given, _Sheet, InvalidHand, "score sheet")
    config, rules = read_config(sheet.config)
    check_seats(rules, seats := len(sheet.hands))
    winner = _winner(sheet, rules)
    if {winner, sheet.stuck} - {None, *range(seats)} or len(sheet.declared) > seats:
        raise InvalidHand(f"The seats are 0 to {seats - 1}.")
    typed = []
    for seat, text in enumerate(sheet.hands):
        with _at(seat):
            concealed, exposed = read_hand(text)
        typed.append([concealed, *exposed])
    card, bonus = _one_card(sheet.card), _one_card(sheet.bonus_card)
    if winner is None and (card or bonus):
        raise InvalidHand("A round that nobody won has no winning card and no bonus card.")
    _name_the_gold([*chain(*typed), card, bonus])
    check_pack(rules, chain(*chain(*typed), card, bonus))
    holdings, win = [], None
    for seat, (groups, declared) in enumerate(
        zip(typed, chain(sheet.declared, repeat(None)), strict=False)
    ):
        with _at(seat):
            holdings.append(checked_holding(rules, groups[0], map(_meld, groups[1:]), declared))
            if seat == winner:
                win = _win(seat, holdings[seat], next(iter(card), None), next(iter(bonus), None))
            elif seat == sheet.stuck:
                _check_stuck(holdings[seat], sum(map(len, groups)))
            elif (count := sum(map(len, groups))) > HAND_SIZE:
                message = f"A hand that did not win has at most {HAND_SIZE} cards, not {count}."
                raise InvalidHand(message, "wrong_count", count=count, most=HAND_SIZE)
    result, settlement = settle(holdings, config.dealer_index or 0, win, sheet.stuck)
    transfers = list(_transfers(settlement, result.winner))
    return FourColorScore(rules, result, settlement, transfers, dict(rule_set_of(rules).terms))


def _winner(sheet: _Sheet, rules: Rules) -> int | None:
    if sheet.stuck is None:
        return 0 if sheet.winner is UNSET else sheet.winner
    if not scoring_of(rules).stuck_payment:
        raise InvalidHand(f"The {rules.name} rules have no 相公.")
    if sheet.winner not in (UNSET, None):
        raise InvalidHand("A round that ends in 相公 has no winner.")
    return None


def _check_stuck(holding: Holding, count: int) -> None:
    """The payment does not depend on its cards, so they are checked only if they are given."""
    if count not in (0, most := HAND_SIZE + 1):
        message = f"A stuck hand has {most} cards, not {count}. It may also be left out."
        raise InvalidHand(message, "wrong_count", count=count, most=most)
    if count and not is_stuck(holding):
        way_out = "has a card to discard" if holding.playable() else "wins"
        raise InvalidHand(f"The hand is not stuck, since it {way_out}.", "not_stuck")


def _win(seat: int, holding: Holding, card: Card | None, bonus: Card | None) -> Win:
    check_winning_count(sum((len(m.cards) for m in holding.melds), len(holding.hand)) + bool(card))
    if bonus and not holding.scoring.bonus_per_copy:
        raise InvalidHand("These rules have no bonus card.")
    return Win(seat, _reading(holding, card), bonus)


def _reading(holding: Holding, card: Card | None) -> Reading:
    if reading := best_reading(holding, card):
        return reading
    if points := [each.points for each in readings(holding, card)]:
        least = holding.scoring.least_points
        message = f"The hand has {max(points)} points, and a win needs {least}."
        raise InvalidHand(message, "too_few_points", count=max(points), most=least)
    if loose := _loose_cards(holding, card):
        _check_locked(holding, card)
        message = f"The hand does not win. These are in no group: {' '.join(loose)}."
        raise InvalidHand(message, "not_complete", cards=loose)
    raise InvalidHand("The hand wins only by breaking a declared 坎.", "breaks_declared")


def _split(rules: Rules, hand: Cards, card: Card | None) -> Split:
    """With no 坎 held to."""
    return split_of(Holding(rules, in_order((*hand, *filter(None, [card])))))


def _loose_cards(holding: Holding, card: Card | None) -> Cards:
    """The fourth card of a locked 坎 may join it, or any other group."""
    places = [card, None] if any(card in kan for kan in holding.locked) else [card]
    return min((_split(holding.rules, holding.unlocked, each).loose for each in places), key=len)


def _check_locked(holding: Holding, card: Card | None) -> None:
    free = _split(holding.rules, holding.hand, card)
    if holding.locked and not free.loose:
        apart = [each.cards for each in free.groups if each.kind in ("run", "soldiers", "pair")]
        broken = [kan[0] for kan in holding.locked if kan[0] in chain(*apart)]
        kan = term(holding.rules, "kan", "坎")
        message = f"The hand wins only by breaking a {kan}, which is locked: {' '.join(broken)}."
        raise InvalidHand(message, "breaks_locked", cards=broken)


def _transfers(settlement: Settlement, winner: int | None) -> Iterator[Debt]:
    for payer, own in enumerate(settlement.hands):
        for payee, theirs in enumerate(settlement.hands):
            is_owed = payee == winner or payer == settlement.stuck_seat
            points = settlement.payment if is_owed else theirs.points - own.points
            if payer not in (winner, payee) and points > 0:
                yield Debt(payer, payee, points)


def _one_card(text: str) -> list[Card]:
    if len(cards := read_cards(text)) > 1:
        raise InvalidHand(f"{text!r:.40} is {len(cards)} cards, not one.")
    return cards


def _name_the_gold(lists: list[list[Card]]) -> None:
    if (count := sum(map(is_gold, chain(*lists)))) > (most := len(GOLD)):
        message = f"There are {count} gold bars; the pack has {most}."
        raise InvalidHand(message, "too_many_copies", card=GOLD[0], count=count, most=most)
    unnamed = iter([bar for bar in GOLD if bar not in chain(*lists)])
    for cards in lists:
        cards[:] = [next(unnamed) if card == ANY_GOLD else card for card in cards]


def _meld(typed: list[Card]) -> Meld:
    cards: Cards = tuple(typed)
    kinds: dict[int, MeldKind] = {3: "peng", 4: "kai", 5: "yu"}
    alike = len(cards) in kinds and identical(cards, cards[0]) == cards
    return Meld(kinds[len(cards)] if alike else "chi", cards)


@contextmanager
def _at(seat: int) -> Iterator[None]:
    try:
        yield
    except InvalidHand as error:
        raise InvalidHand(f"Seat {seat}: {error}", error.cause, seat=seat, **error.facts) from None
