"""Who may act, and what they may do."""

from functools import lru_cache

from cardhall.engine.events import Action, Timer
from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    DECK,
    GOLD,
    MOST_SEATS,
    Card,
    Cards,
    by_block,
    stands_alone,
)
from cardhall.games.four_color.rules.groups import Meld, MeldKind
from cardhall.games.four_color.rules.hand_solver import unfinished_blocks, wins
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import RULE_SETS, scoring_of
from cardhall.games.four_color.rules.state import ClaimWindow, Offered, Phase, State
from cardhall.games.four_color.rules.switches import Rules

DRAW, PASS, PENG, KAI, HU = map(Action, ("draw", "pass", "peng", "kai", "hu"))
PLAY = {card: Action("play", {"card": card}) for card in DECK}

CLAIM_WINDOW = Timer("claim_window", "pause", seconds=1, multiplayer_seconds=3)

_PENG_OF = {card: Meld("peng", (card,) * 3) for card in DECK}
_TURN_ORDER = {
    (seats, offerer, source): [(offerer + places) % seats for places in range(first, seats)]
    for seats in range(2, MOST_SEATS + 1)
    for offerer in range(seats)
    for source, first in (("flip", 0), ("discard", 1))
}


def waiting_for(state: State) -> tuple[int, ...]:
    if state.window:
        return state.window.unanswered
    if state.phase == "declare":
        return tuple(seat for seat, count in enumerate(state.declared) if count is None)
    return () if state.phase == "over" else (state.current_player_index,)


def timers(state: State) -> tuple[Timer, ...]:
    return (CLAIM_WINDOW,) if state.window and not state.window.ticked else ()


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    if seat not in waiting_for(state):
        return ()
    phase, hand, offered = state.phase, state.hands[seat], state.offered
    if phase == "discard":
        return _discards(state.holding(seat))
    if offered is None:
        return tuple(map(declare, range(len(sets_of(3, hand)) + 1)))
    card = offered.card
    if phase == "claim":
        return _answers(state.holding(seat), card)
    if state.owed[seat] or RULE_SETS[state.rules.name].limits:  # Then the whole hand matters.
        return _chis(state.holding(seat), card, phase)
    return _chis_from_block(state.rules, by_block(hand)[BLOCK_OF[card]], card, phase)


@lru_cache(maxsize=1024)  # A view lists them, and then the action is checked against them.
def _discards(holding: Holding) -> tuple[Action, ...]:
    plays = tuple(map(PLAY.__getitem__, discards(holding)))
    return (HU, *plays) if wins(holding) else plays


@lru_cache(maxsize=1024)
def _answers(holding: Holding, card: Card) -> tuple[Action, ...]:
    found = claims(holding, card)
    for limit in holding.rule_set.limits:
        if not limit.allows_pass(holding, card, tuple(each.action_type for each in found)):
            return tuple(found)
    return (*found, PASS)


def _chis(holding: Holding, card: Card, phase: Phase) -> tuple[Action, ...]:
    chis = tuple(
        Action("chi", {"cards": list(partners)}) for partners in chi_choices(holding, card)
    )
    if phase == "offer":
        return (*chis, DRAW)
    return chis if chis and flipper_must_take(holding.rules, card) else (*chis, PASS)


@lru_cache(maxsize=8192)
def _chis_from_block(rules: Rules, block: Cards, card: Card, phase: Phase) -> tuple[Action, ...]:
    return _chis(Holding(rules, block), card, phase)


def declare(count: int) -> Action:
    return Action("declare", {"count": count})


def flipper_must_take(rules: Rules, card: Card) -> bool:
    return rules.keep_generals and stands_alone(card)


def discards(holding: Holding) -> list[Card]:
    """The cards that may be played, under the switches and the rule set's limits."""
    playable = holding.playable()
    if not (limits := holding.rule_set.limits):
        return playable
    allowed = [c for c in playable if all(limit.allows_discard(holding, c) for limit in limits)]
    return allowed if allowed or wins(holding) else playable


def chi_choices(holding: Holding, card: Card) -> list[Cards]:
    """Each choice from the hand with which `card` may be taken by 吃."""
    choices = holding.chi_choices(card)
    if not holding.rule_set.limits:
        return choices
    return [partners for partners in choices if _may_claim(holding, "chi", card, partners)]


def _may_claim(holding: Holding, kind: MeldKind, card: Card, partners: Cards = ()) -> bool:
    limits = holding.rule_set.limits
    return not limits or all(each.allows_claim(holding, kind, card, partners) for each in limits)


def claims(holding: Holding, card: Card) -> list[Action]:
    """Those on an offered card, strongest first."""
    found = [HU] if wins(holding, card) else []
    if holding.can_kai(card) and _may_claim(holding, "kai", card):
        found.append(KAI)
    if holding.can_peng(card) and _may_claim(holding, "peng", card):
        found.append(PENG)
    return found


def is_stuck(holding: Holding) -> bool:
    """相公: it must discard, but can neither do that nor win."""
    return bool(holding.scoring.stuck_payment) and not holding.playable() and not wins(holding)


def open_window(state: State, offered: Offered) -> ClaimWindow:
    """A window on the offered card that asks each seat with a claim, in turn order."""
    asked, scoring = [], scoring_of(state.rules)
    card, hands = offered.card, state.hands
    for seat in _TURN_ORDER[len(hands), offered.seat, offered.source]:
        hand = hands[seat]
        # Most seats plainly have no claim, and this is the hottest loop of a round.
        may_claim = (
            hand.count(card) > 1 or card in GOLD or len(unfinished_blocks(scoring, hand)) < 2
        )
        if (may_claim or _PENG_OF[card] in state.melds[seat]) and claims(state.holding(seat), card):
            asked.append(seat)
    return ClaimWindow(tuple(asked))
