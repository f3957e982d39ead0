"""Scoring one hand on its own, away from any round."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from cardhall.engine.errors import InvalidHand
from cardhall.engine.values import Json, parse, to_json
from cardhall.games.four_color.calculator.faults import term, unreadable
from cardhall.games.four_color.rules.cards import DECK, Card, Cards, identical, in_order, is_gold
from cardhall.games.four_color.rules.config import HAND_SIZE, read_config
from cardhall.games.four_color.rules.groups import Meld
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.holding import Holding, dealt, sets_of
from cardhall.games.four_color.rules.rule_set import rule_set_of
from cardhall.games.four_color.rules.switches import Rules


class _Given(Struct):
    hand: Cards
    melds: tuple[Meld, ...]
    card: Card | None
    declared: int | None


def score_hand(
    hand: Iterable[Card],
    melds: Iterable[Mapping[str, object]] = (),
    card: Card | None = None,
    *,
    config: Json | None = None,
    declared: int | None = None,
) -> Json | None:
    """Returns the reading of a winning hand that pays most, or `None` if it does not win.

    `hand` is the concealed cards, `melds` is the exposed groups as a view gives them, and `card` is
    the offered card, if there is one. Together they must be 21 cards. Four identical concealed
    cards are read as a 鱼. `config` chooses the rules. Under rules that declare 坎, `declared` is
    how many declared ones are still in the hand; by default, all of its 坎 are.

    The reply has `payment`, `big`, `points` and `groups`. Raises `InvalidHand` for any other number
    of cards, and for cards that no seat could hold.
    """
    fields = {
        "hand": list(hand),
        "melds": list(map(dict, melds)),
        "card": card,
        "declared": declared,
    }
    given, rules = parse(fields, _Given, InvalidHand, "hand"), read_config(config or {})[1]
    cards = sum((meld.cards for meld in given.melds), given.hand) + (
        () if card is None else (card,)
    )
    check_pack(rules, cards)
    holding = checked_holding(rules, given.hand, given.melds, given.declared)
    check_winning_count(len(cards))
    reading = best_reading(holding, card)
    return None if reading is None else dict(to_json(reading))


def check_pack(rules: Rules, cards: Iterable[Card]) -> None:
    pack = rule_set_of(rules).pack
    for card, count in Counter(cards).items():
        if card not in DECK:
            raise unreadable(f"There is no card {card!r}.", card[:12])
        if count > (most := pack.count(card)):
            raise InvalidHand(
                f"There are {count} of {card}; the pack has {most}."
                if most
                else f"The {rules.name} pack has no {'gold' if is_gold(card) else card}.",
                "too_many_copies",
                card=card,
                count=count,
                most=most,
            )


def check_winning_count(count: int) -> None:
    if count != (most := HAND_SIZE + 1):
        message = f"A winning hand has {most} cards, not {count}."
        raise InvalidHand(message, "wrong_count", count=count, most=most)


def checked_holding(
    rules: Rules, hand: Iterable[Card], melds: Iterable[Meld], declared: int | None
) -> Holding:
    """Of cards that are in the pack."""
    exposed = tuple(Meld(meld.kind, in_order(meld.cards)) for meld in melds)
    for meld in exposed:
        if not _is_meld(rules, meld):
            kind = term(rules, meld.kind)
            article = "an" if kind[0] in "aă" else "a"
            message = f"[{' '.join(meld.cards)}] is not {article} {kind} under these rules."
            raise InvalidHand(message, "not_a_group", cards=meld.cards)
    holding = dealt(rules, in_order(hand), exposed)
    most = len(sets_of(3, holding.hand)) * holding.scoring.limits_kan
    if declared is not None and not holding.owed <= declared <= most:
        kan = term(rules, "kan", "坎")
        message = f"The hand can have 0 to {most} declared {kan}, not {declared}."
        message = message if rules.declare_kan else f"Under these rules, {kan} are not declared."
        raise InvalidHand(message, "too_many_declared", count=declared, most=most)
    return replace(holding, owed=most if declared is None else declared)


def _is_meld(rules: Rules, meld: Meld) -> bool:
    if not meld.cards:
        return False
    first, rest = meld.cards[0], Holding(rules, meld.cards[1:])
    if meld.kind == "chi":
        return rest.hand in rest.chi_choices(first)
    sizes = {
        "peng": (3,) * rest.can_peng(first),
        "kai": (4,),
        "yu": (4, 5) * rest.scoring.lays_down_yu,
    }
    return identical(meld.cards, first) == meld.cards and len(meld.cards) in sizes[meld.kind]
