"""How a round starts, and how each event moves it on."""

from itertools import permutations
from sys import intern
from typing import Any, Literal, TypeVar, cast

from msgspec.structs import replace

from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action, Event
from cardhall.games.four_color.rules.cards import Card, Cards, in_order
from cardhall.games.four_color.rules.config import Deal
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.holding import Holding, dealt
from cardhall.games.four_color.rules.legal import is_stuck, legal_actions, open_window
from cardhall.games.four_color.rules.settlement import Win, settle
from cardhall.games.four_color.rules.state import Claim, ClaimWindow, Move, Offered, State
from cardhall.games.four_color.rules.switches import Rules

T = TypeVar("T")

_PRIORITY: tuple[Claim, ...] = ("hu", "kai", "peng")


def start(rules: Rules, deal: Deal) -> State:
    # Interned, or every round would keep its own copy of each card's name.
    holdings = [dealt(rules, in_order(map(intern, hand))) for hand in deal.hands]
    owed = tuple(holding.owed for holding in holdings)
    undeclared = (None,) * len(holdings) * rules.declare_kan
    return State(
        rules=rules,
        phase="declare" if rules.declare_kan else "discard",
        dealer_index=deal.dealer_index,
        current_player_index=deal.dealer_index,
        revealed_card=deal.revealed_card,
        revealed_card_held=deal.revealed_card in holdings[deal.dealer_index].hand,
        hands=tuple(holding.hand for holding in holdings),
        melds=tuple(holding.melds for holding in holdings),
        discards=((),) * len(holdings),
        deck=tuple(map(intern, deal.deck)),
        declared=owed if holdings[0].scoring.locks_kan else undeclared,
        owed=owed,
    )


def dispatch(state: State, event: Event) -> State:
    seat = event.seat
    if seat is None:
        assert state.window, "the claim window's is the only timer"
        return _update_window(
            state, ClaimWindow(state.window.unanswered, state.window.claims, True)
        )
    action = _listed_action(state, seat, event)
    if state.window:
        return _answer(state, state.window, seat, action.action_type)
    match action.action_type:
        case "play":
            card = action.action_data["card"]
            after = _with_holding(state, seat, state.holding(seat).discarding(card))
            return _offer(after, Offered(card, seat, "discard"))
        case "chi":
            return _lay_down(state, seat, "chi", tuple(action.action_data["cards"]))
        case "declare":
            return _declare(state, seat, action.action_data["count"])
        case "draw":
            return _draw(state, seat)
        case "pass":
            passed = Move(seat, "pass", (state.offered_card,))
            following = state.seat_after(seat)
            return replace(state, phase="offer", current_player_index=following, last_move=passed)
        case _:
            return _finish(state, winner=seat)


def _listed_action(state: State, seat: int, event: Event) -> Action:
    legal = legal_actions(state, seat)
    asked = Action(event.action_type, event.action_data)
    # 1.0 and True equal 1, but are no count.
    if asked in legal and type(asked.action_data.get("count", 0)) is int:
        return asked
    # 吃 takes its cards in any order.
    for action in legal:
        for cards in permutations(action.action_data.get("cards", ())):
            if action.action_type == "chi" and asked == Action("chi", {"cards": list(cards)}):
                return action
    raise IllegalAction(
        f"Seat {seat} cannot {_spell(asked):.80} now. It can: {', '.join(map(_spell, legal))}."
    )


def _spell(action: Action) -> str:
    data = f" {action.action_data}" if action.action_data else ""
    return f"{action.action_type!r}{data}"


def _declare(state: State, seat: int, count: int) -> State:
    declared = _with(state.declared, seat, count)
    if None in declared:
        return replace(state, declared=declared)
    return replace(state, phase="discard", declared=declared, owed=declared)


def _offer(state: State, offered: Offered, **changes: Any) -> State:
    move = Move(offered.seat, "draw" if offered.source == "flip" else "play", (offered.card,))
    window = open_window(state, offered)
    return replace(state, phase="claim", offered=offered, last_move=move, window=window, **changes)


def _draw(state: State, seat: int) -> State:
    dead, deck = state.offered, state.deck
    assert dead
    discards = _with(state.discards, dead.seat, (*state.discards[dead.seat], dead.card))
    if len(deck) <= state.rules.cards_left_at_draw:
        return _finish(replace(state, discards=discards, offered=None))  # 流局
    return _offer(state, Offered(deck[0], seat, "flip"), discards=discards, deck=deck[1:])


def _answer(state: State, window: ClaimWindow, seat: int, answer: str) -> State:
    claims = window.claims
    if answer != "pass":
        # Sorted, so that not even the state remembers who answered first.
        claims = tuple(sorted((*claims, (seat, cast(Claim, answer)))))
    unanswered = tuple(other for other in window.unanswered if other != seat)
    return _update_window(state, replace(window, unanswered=unanswered, claims=claims))


def _update_window(state: State, window: ClaimWindow) -> State:
    if window.unanswered or not window.ticked:
        return replace(state, window=window)
    offered = state.offered
    assert offered
    if window.claims:
        state = replace(state, window=None)
        seat, claim = min(
            window.claims,
            key=lambda c: (_PRIORITY.index(c[1]), (c[0] - offered.seat) % state.seats),
        )
        return _finish(state, winner=seat) if claim == "hu" else _lay_down(state, seat, claim)
    if offered.source == "flip":
        return replace(state, phase="own", window=None)
    following = state.seat_after(offered.seat)
    return replace(state, phase="offer", current_player_index=following, window=None)


def _with_holding(state: State, seat: int, holding: Holding) -> State:
    revealed, before = state.revealed_card, state.hands[seat]
    leaves = seat == state.dealer_index and holding.hand.count(revealed) < before.count(revealed)
    return replace(
        state,
        hands=_with(state.hands, seat, holding.hand),
        melds=_with(state.melds, seat, holding.melds),
        owed=_with(state.owed, seat, holding.owed),
        revealed_card_held=state.revealed_card_held and not leaves,
    )


def _lay_down(
    state: State, seat: int, kind: Literal["chi", "peng", "kai"], partners: Cards = ()
) -> State:
    holding = state.holding(seat).claiming(kind, state.offered_card, partners)
    grown = (new for old, new in zip(state.melds[seat], holding.melds, strict=False) if new != old)
    state = replace(
        _with_holding(state, seat, holding),
        phase="discard",
        current_player_index=seat,
        offered=None,
        last_move=Move(seat, kind, next(grown, holding.melds[-1]).cards),
    )
    return _finish(state, stuck=seat) if is_stuck(holding) else state


def _finish(state: State, winner: int | None = None, stuck: int | None = None) -> State:
    holdings, win = list(map(state.holding, range(state.seats))), None
    if winner is not None:
        card: Card | None = state.offered.card if state.offered else None
        reading = best_reading(holdings[winner], card)
        assert reading
        turned = state.deck[0] if state.deck and holdings[winner].scoring.bonus_per_copy else None
        win, move = Win(winner, reading, turned), Move(winner, "hu", (card,) if card else ())
        state = replace(state, current_player_index=winner, last_move=move)
    result, settlement = settle(holdings, state.dealer_index, win, stuck)
    return replace(state, phase="over", result=result, settlement=settlement)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
