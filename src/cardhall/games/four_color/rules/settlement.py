"""Who pays whom when a round ends, and who deals next."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from cardhall.games.four_color.rules.cards import Card, Cards, by_block, in_order, place_of, without
from cardhall.games.four_color.rules.groups import (
    Group,
    Groups,
    group,
    meld_group,
    total_points,
)
from cardhall.games.four_color.rules.hand_solver import Reading, Split, best_split
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import base_payment_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules


class Result(Struct, frozen=True):
    winner: int | None
    big: bool
    deltas: tuple[int, ...]
    next_dealer_index: int | None
    next_flipper_index: int | None = None
    """The seat that flips for a dealer, if none is named. A stored state may lack it."""


class Win(Struct, frozen=True):
    seat: int
    reading: Reading
    bonus_card: Card | None = None


class SettledHand(Struct, frozen=True):
    groups: Groups
    loose: Cards
    points: int
    win_change: int
    side_change: int
    """The net of the payments among those who did not win."""


class Settlement(Struct, frozen=True):
    """The working behind a result: a payment is (base + points + bonus) * multiplier."""

    base: int
    multiplier: int
    payment: int
    hands: tuple[SettledHand, ...]
    bonus_card: Card | None = None
    bonus: int = 0
    stuck_seat: int | None = None
    """相公: it pays each other seat."""


def settle(
    holdings: Sequence[Holding], dealer: int, win: Win | None = None, stuck: int | None = None
) -> tuple[Result, Settlement]:
    scoring, others = holdings[0].scoring, len(holdings) - 1
    big, bonus_card = (win.reading.big, win.bonus_card) if win else (False, None)
    copies = sum(each.cards.count(bonus_card) for each in win.reading.groups) if win else 0
    bonus = copies * scoring.bonus_per_copy
    payment = win.reading.payment + bonus if win else scoring.stuck_payment * (stuck is not None)
    payee, each_pays = (win.seat, payment) if win else (stuck, -payment)
    losers = {n: losing_hand(each) for n, each in enumerate(holdings) if not win or n != win.seat}
    losers_points = sum(total_points(split.groups) for split in losers.values())

    def settled(seat: int) -> SettledHand:
        win_change = each_pays * others if seat == payee else -each_pays
        if win and seat == win.seat:
            return SettledHand(win.reading.groups, (), win.reading.points, win_change, 0)
        split = losers[seat]
        points = total_points(split.groups)
        # It collects its own points from each of the rest, and pays each of them theirs.
        side_change = points * len(losers) - losers_points
        return SettledHand(split.groups, split.loose, points, win_change, side_change)

    lines, rules = tuple(map(settled, range(len(holdings)))), holdings[0].rules
    deltas = tuple(line.win_change + line.side_change for line in lines)
    next_dealer, flipper = _next_deal(rules, len(holdings), dealer, win)
    multiplier, winner = scoring.big_multiplier if big else 1, win.seat if win else None
    return (
        Result(winner, big, deltas, next_dealer, flipper),
        Settlement(base_payment_of(rules), multiplier, payment, lines, bonus_card, bonus, stuck),
    )


def losing_hand(holding: Holding) -> Split:
    """A hand that did not win. At most its 坎, 开 and 鱼 score, and any triplet may be a 坎."""
    scoring = holding.scoring
    kans, rest, loose = list[Group](), list[Group](), list[Card]()
    for block in by_block(holding.hand):
        kan, others = _losing_block(scoring, block)
        kans += kan
        rest += others.groups
        loose += others.loose
    kans.sort(key=lambda kan: (-kan.points * scoring.limits_kan, place_of(kan.cards[0])))
    if scoring.limits_kan:
        kans[holding.owed :] = [replace(k, kind="triplet", points=0) for k in kans[holding.owed :]]
    exposed = [_as_a_losers(scoring, meld_group(scoring, meld)) for meld in holding.melds]
    return Split((*exposed, *kans, *rest), in_order(loose))


@cache
def _losing_block(scoring: Scoring, block: Cards) -> tuple[Groups, Split]:
    """Its 坎, and the rest."""
    stay_whole = scoring.limits_kan or "kan" in scoring.paid_to_losers
    triplets = [same[:3] for same in sets_of(3, block)] if stay_whole else []
    rest = best_split(scoring, without(block, sum(triplets, ())))
    kans = tuple(_as_a_losers(scoring, group(scoring, "kan", cards)) for cards in triplets)
    return kans, Split(tuple(_as_a_losers(scoring, each) for each in rest.groups), rest.loose)


def _as_a_losers(scoring: Scoring, held: Group) -> Group:
    return held if held.kind in scoring.paid_to_losers else replace(held, points=0)


def _next_deal(
    rules: Rules, seats: int, dealer: int, win: Win | None
) -> tuple[int | None, int | None]:
    """The next dealer, or else the seat that flips for one."""
    last, big = (win.seat, win.reading.big) if win else (dealer, False)
    opposite = (last + seats // 2) % seats
    match rules.next_dealer:
        case "opposite_on_big":
            return opposite if big else dealer, None
        case "flip" if big or not win:
            return None, opposite
        case _:
            return last, None
