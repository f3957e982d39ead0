"""Who may act, and what they may do."""

from cardhall.engine.events import Action, Timer
from cardhall.games.four_color.cards import DECK, Card, stands_alone
from cardhall.games.four_color.holding import Holding, sets_of
from cardhall.games.four_color.reading import wins
from cardhall.games.four_color.rules import Rules
from cardhall.games.four_color.state import ClaimWindow, State

DRAW, PASS, PENG, KAI, HU = map(Action, ("draw", "pass", "peng", "kai", "hu"))
PLAY = {card: Action("play", {"card": card}) for card in DECK}

CLAIM_WINDOW = Timer("claim_window", "pause", seconds=1, seconds_in_company=3)


def waiting_for(state: State) -> tuple[int, ...]:
    if state.window:
        return state.window.unanswered
    if state.phase == "declare":
        return tuple(seat for seat, count in enumerate(state.declared) if count is None)
    return () if state.phase == "over" else (state.current_player_index,)


def timers(state: State) -> tuple[Timer, ...]:
    return (CLAIM_WINDOW,) if state.window and not state.window.ticked else ()


def legal_actions(state: State, seat: int) -> list[Action]:
    if seat not in waiting_for(state):
        return []
    holding = state.holding(seat)
    if state.phase == "discard":
        plays = [PLAY[card] for card in holding.playable()]
        return [HU, *plays] if wins(holding) else plays
    if state.phase == "declare":
        return [declare(count) for count in range(len(sets_of(3, holding.hand)) + 1)]
    card = state.offered_card
    if state.phase == "claim":
        return [*claims(holding, card), PASS]
    chis = [Action("chi", {"cards": list(partners)}) for partners in holding.chi_choices(card)]
    if state.phase == "offer":
        return [*chis, DRAW]
    return chis if flipper_must_take(state.rules, card) else [*chis, PASS]


def declare(count: int) -> Action:
    return Action("declare", {"count": count})


def flipper_must_take(rules: Rules, card: Card) -> bool:
    return rules.keep_generals and stands_alone(card)


def claims(holding: Holding, card: Card) -> list[Action]:
    """Those on an offered card, strongest first."""
    found = [HU] if wins(holding, card) else []
    if holding.can_kai(card):
        found.append(KAI)
    if holding.can_peng(card):
        found.append(PENG)
    return found


def is_stuck(holding: Holding) -> bool:
    """相公: it must discard, but can neither do that nor win."""
    return bool(holding.scoring.stuck_payment) and not holding.playable() and not wins(holding)


def open_window(state: State) -> ClaimWindow:
    """A window on the offered card that asks each seat with a claim, in turn order."""
    offered = state.offered
    assert offered
    first = 0 if offered.source == "flip" else 1
    seats = (state.seat_after(offered.seat, places) for places in range(first, state.seats))
    return ClaimWindow(tuple(seat for seat in seats if claims(state.holding(seat), offered.card)))
