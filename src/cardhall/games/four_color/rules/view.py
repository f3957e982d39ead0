"""What a seat may know. Each field is listed here on purpose; nothing is copied wholesale."""

from msgspec import Struct

from cardhall.engine.events import Action
from cardhall.games.four_color.rules.barred import BarredMove, barred_moves
from cardhall.games.four_color.rules.cards import Card, Cards
from cardhall.games.four_color.rules.groups import Meld
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import legal_actions
from cardhall.games.four_color.rules.rule_set import rule_set_of
from cardhall.games.four_color.rules.settlement import Result, Settlement
from cardhall.games.four_color.rules.state import Move, Offered, Phase, State
from cardhall.games.four_color.rules.switches import Rules


class FourColorView(Struct, frozen=True, kw_only=True):
    seat: int | None
    rules: str
    house_rules: Rules
    phase: Phase
    dealer_index: int
    current_player_index: int
    revealed_card: Card | None
    revealed_card_held: bool
    hand: Cards
    trash: int | None
    hand_counts: tuple[int, ...]
    deck_count: int
    flips_left: int
    melds: tuple[tuple[Meld, ...], ...]
    discards: tuple[Cards, ...]
    declared: tuple[int | None, ...] | None
    owed: tuple[int, ...]
    offered: Offered | None
    last_move: Move | None
    legal_actions: tuple[Action, ...]
    barred: tuple[BarredMove, ...]
    result: Result | None
    settlement: Settlement | None

    @property
    def holding(self) -> Holding:
        assert self.seat is not None, "a spectator holds nothing"
        return Holding(self.house_rules, self.hand, self.melds[self.seat], self.owed[self.seat])

    @property
    def offered_card(self) -> Card | None:
        return self.offered.card if self.offered else None


def view_of(state: State, seat: int | None) -> FourColorView:
    count_trash = rule_set_of(state.rules).count_trash
    return FourColorView(
        seat=seat,
        rules=state.rules.name,
        house_rules=state.rules,
        phase=state.phase,
        dealer_index=state.dealer_index,
        current_player_index=state.current_player_index,
        revealed_card=state.revealed_card,
        revealed_card_held=state.revealed_card_held,
        hand=() if seat is None else state.hands[seat],
        trash=count_trash(state.holding(seat)) if count_trash and seat is not None else None,
        hand_counts=tuple(map(len, state.hands)),
        deck_count=len(state.deck),
        flips_left=len(state.deck) - state.rules.cards_left_at_draw,
        melds=state.melds,
        discards=state.discards,
        declared=state.declared if state.declared and state.phase != "declare" else None,
        owed=state.owed,
        offered=state.offered,
        last_move=state.last_move,
        legal_actions=() if seat is None else legal_actions(state, seat),
        barred=() if seat is None else barred_moves(state, seat),
        result=state.result,
        settlement=state.settlement,
    )
