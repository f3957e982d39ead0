"""A position of a round, secrets and all."""

from itertools import chain
from typing import Literal

from msgspec import Struct

from cardhall.games.four_color.rules.cards import Card, Cards, in_order
from cardhall.games.four_color.rules.config import Seat
from cardhall.games.four_color.rules.groups import Meld
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import rule_set_of, rules_fault, scoring_of
from cardhall.games.four_color.rules.settlement import Result, Settlement
from cardhall.games.four_color.rules.switches import Rules

Phase = Literal["declare", "discard", "claim", "own", "offer", "over"]
Claim = Literal["hu", "kai", "peng"]
ActionType = Literal["play", "draw", "chi", "peng", "kai", "hu", "pass"]


class Offered(Struct, frozen=True):
    card: Card
    seat: Seat
    source: Literal["discard", "flip"]


class Move(Struct, frozen=True):
    """A move that the whole table saw."""

    seat: Seat
    action_type: ActionType
    cards: Cards


class ClaimWindow(Struct, frozen=True):
    """All of this is secret: even that a seat was asked would tell what it holds."""

    unanswered: tuple[Seat, ...]
    claims: tuple[tuple[Seat, Claim], ...] = ()
    ticked: bool = False


class State(Struct, frozen=True, kw_only=True):
    """An immutable position of a round, with everything that is hidden.

    Read it through `get_state`.
    """

    rules: Rules
    phase: Phase
    dealer_index: Seat
    current_player_index: Seat
    revealed_card: Card | None
    revealed_card_held: bool
    """Whether everyone still knows that the dealer holds the revealed card."""
    hands: tuple[Cards, ...]
    melds: tuple[tuple[Meld, ...], ...]
    discards: tuple[Cards, ...]
    deck: Cards
    offered: Offered | None = None
    window: ClaimWindow | None = None
    last_move: Move | None = None
    result: Result | None = None
    settlement: Settlement | None = None
    declared: tuple[int | None, ...] = ()
    """Each seat's count of 坎, if they are declared or locked. Secret until all have answered."""
    owed: tuple[int, ...] = (0, 0, 0, 0)
    """How many of those have not yet become 开."""

    @property
    def seats(self) -> int:
        return len(self.hands)

    def seat_after(self, seat: int, places: int = 1) -> int:
        return (seat + places) % len(self.hands)

    def holding(self, seat: int) -> Holding:
        return Holding(self.rules, self.hands[seat], self.melds[seat], self.owed[seat])

    @property
    def offered_card(self) -> Card:
        assert self.offered, f"no card is offered in phase {self.phase}"
        return self.offered.card

    def fault(self) -> str | None:
        """Why no round can be at this position, for a state that came from outside."""
        if fault := rules_fault(self.rules):
            return fault.rstrip(".")
        counts = {len(self.hands), len(self.melds), len(self.discards), len(self.owed)}
        named = [
            self.dealer_index,
            self.current_player_index,
            self.offered.seat if self.offered else 0,
        ]
        named += self.window.unanswered if self.window else ()
        allowed = rule_set_of(self.rules).seats
        if counts - {self.seats} or self.seats not in allowed:
            return f"it does not have {' or '.join(map(str, allowed))} seats"
        if max(named) >= self.seats:
            return "it names a seat that it does not have"
        cards = [*self.deck, *chain(*self.hands, *self.discards)]
        cards += [card for meld in chain(*self.melds) for card in meld.cards]
        cards += [self.offered.card] if self.offered else []
        if sorted(cards) != sorted(rule_set_of(self.rules).pack):
            return "its cards are not those of the pack"
        if any(hand != in_order(hand) for hand in self.hands):
            return "a hand is out of order"
        scoring, kans = scoring_of(self.rules), tuple(len(sets_of(3, h)) for h in self.hands)
        if any(not 0 <= owed <= held for owed, held in zip(self.owed, kans, strict=True)):
            return "a seat lacks the 坎 that it declared"
        if scoring.locks_kan and self.owed != kans:
            return "a seat has a 坎 that is not locked"
        fits = (
            len(self.declared) == self.seats * scoring.limits_kan
            and (self.phase == "declare") == (None in self.declared)
            and (self.phase == "claim") == (self.window is not None)
            and (self.phase == "over") == (self.result is not None)
            and (
                self.phase == "over"
                or (self.phase in ("declare", "discard")) == (self.offered is None)
            )
        )
        return None if fits else f"its parts do not fit the phase {self.phase!r}"
