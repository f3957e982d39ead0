"""A round's config: the rule set and its switches, the dealer and the deal."""

from collections import Counter
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.rng import shuffled
from cardhall.engine.values import Json, parse
from cardhall.games.four_color.rules.cards import COLOURS, MOST_SEATS, Card, Cards, is_gold
from cardhall.games.four_color.rules.rule_set import (
    RULE_SETS,
    default_rule_set,
    rule_set_of,
    rules_fault,
)
from cardhall.games.four_color.rules.switches import (
    SWITCHES,
    BasePayment,
    CardsLeft,
    FourSoldiersPoints,
    GoldKaiPoints,
    NextDealer,
    Rules,
)

HAND_SIZE = 20

Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]


class Deal(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    dealer_index: Seat
    revealed_card: Card | None = None
    hands: tuple[Cards, ...]
    deck: Cards
    """Top card first."""


class Config(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A switch that is left out is as the rule set has it."""

    rules: str | None = None
    dealer_index: Seat | None = None
    flipper_index: Seat | None = None
    deal: Deal | None = None
    cards_left_at_draw: CardsLeft | None = None
    chi_pair: bool | None = None
    keep_generals: bool | None = None
    peng_generals: bool | None = None
    peng_to_kai: bool | None = None
    gold_kai_points: GoldKaiPoints | None = None
    declare_kan: bool | None = None
    next_dealer: NextDealer | None = None
    four_soldiers_points: FourSoldiersPoints | None = None
    base_payment: BasePayment | None = None
    losers_settle: bool | None = None
    guard_trash: bool | None = None
    must_peng: bool | None = None


def read_config(given: Json) -> tuple[Config, Rules]:
    config = parse(given, Config, InvalidConfig, "config")
    name = default_rule_set().name if config.rules is None else config.rules
    changed = {switch: to for switch in SWITCHES if (to := getattr(config, switch)) is not None}
    rules = RULE_SETS[name].rules if name in RULE_SETS else Rules(name)
    if (switched := replace(rules, **changed)) != rules:
        rules = switched
    if fault := rules_fault(rules):
        raise InvalidConfig(fault)
    if config.flipper_index is not None:
        _check_flipper(config, rules)
    if deal := config.deal:
        _check_deal(deal, rules)
        if config.dealer_index not in (None, deal.dealer_index):
            raise InvalidConfig(
                f"dealer_index is {config.dealer_index}, but the deal's is {deal.dealer_index}."
            )
    return config, rules


def completed(config: Config, rules: Rules, seats: int, rng: Random) -> Config:
    """With every switch named, and a deal."""
    check_seats(rules, seats)
    if config.deal and len(config.deal.hands) != seats:
        raise InvalidConfig(f"The deal has {len(config.deal.hands)} hands, not {seats}.")
    if (config.dealer_index or 0) >= seats:
        raise InvalidConfig(f"dealer_index is {config.dealer_index}, but {seats} seats play.")
    deal, switches = config.deal or deal_cards(config, rules, seats, rng), asdict(rules)
    return Config(switches.pop("name"), deal.dealer_index, config.flipper_index, deal, **switches)


def deal_cards(config: Config, rules: Rules, seats: int, rng: Random) -> Deal:
    rule_set = rule_set_of(rules)
    cards = tuple(shuffled(rule_set.pack, rng))
    dealt = seats * HAND_SIZE
    hands = [cards[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
    extra, dealer = cards[dealt], config.dealer_index
    if dealer is None and rule_set.first_dealer == "revealed_card":
        dealer = ((config.flipper_index or 0) + picked_by(extra)) % seats
    if dealer is None:
        dealer = rng.randrange(seats)
    hands[dealer] += (extra,)
    return Deal(
        dealer_index=dealer,
        revealed_card=extra if rule_set.reveals_card else None,
        hands=tuple(hands),
        deck=cards[dealt + 1 :],
    )


def check_seats(rules: Rules, seats: int) -> None:
    if seats not in (allowed := rule_set_of(rules).seats):
        counts = " or ".join(map(str, allowed))
        raise InvalidConfig(f"The {rules.name} rules need {counts} seats, not {seats}.")


def picked_by(card: Card) -> int:
    """How many places after the seat that flipped the card the dealer sits."""
    return COLOURS.index("R" if is_gold(card) else card[0])


def _check_flipper(config: Config, rules: Rules) -> None:
    if rule_set_of(rules).first_dealer != "revealed_card":
        raise InvalidConfig(
            f"The {rules.name} rules have no flipper_index: no card picks a dealer."
        )
    if config.deal is None and config.dealer_index is not None:
        raise InvalidConfig("Give a dealer_index or a flipper_index, not both.")


def _check_deal(deal: Deal, rules: Rules) -> None:
    if len(deal.hands) not in (allowed := rule_set_of(rules).seats):
        counts = " or ".join(map(str, allowed))
        raise InvalidConfig(f"The deal has {len(deal.hands)} hands, not {counts}.")
    if deal.dealer_index >= len(deal.hands):
        raise InvalidConfig(f"The deal has no hand for its dealer, seat {deal.dealer_index}.")
    for seat, hand in enumerate(deal.hands):
        size = HAND_SIZE + (seat == deal.dealer_index)
        if len(hand) != size:
            raise InvalidConfig(f"The deal gives seat {seat} {len(hand)} cards, not {size}.")
    _check_revealed_card(deal, rules)
    dealt, wanted = Counter(sum(deal.hands, deal.deck)), Counter(rule_set_of(rules).pack)
    for card in dealt | wanted:
        if dealt[card] != wanted[card]:
            raise InvalidConfig(
                f"The deal has {dealt[card]} of the card {card!r}; the pack has {wanted[card]}."
            )


def _check_revealed_card(deal: Deal, rules: Rules) -> None:
    card = deal.revealed_card
    if not rule_set_of(rules).reveals_card:
        if card is not None:
            raise InvalidConfig(f"The {rules.name} rules reveal no card, so revealed_card is null.")
    elif card is None:
        raise InvalidConfig(f"The deal has no revealed_card, which the {rules.name} rules need.")
    elif card not in deal.hands[deal.dealer_index]:
        raise InvalidConfig(f"The dealer does not hold the revealed card {card!r}.")
