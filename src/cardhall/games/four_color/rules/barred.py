"""The moves that a seat's cards would allow, but that its rule set's own limits forbid."""

from collections.abc import Iterator

from msgspec import Struct

from cardhall.engine.events import Action
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import KAI, PASS, PENG, PLAY, claims, legal_actions
from cardhall.games.four_color.rules.rule_set import MoveLimit
from cardhall.games.four_color.rules.state import State


class BarredMove(Struct, frozen=True):
    action: Action
    reason: str
    """The limit's code."""


def barred_moves(state: State, seat: int) -> tuple[BarredMove, ...]:
    """A barred 碰 or 开 stays listed after its window, since the seat may not have been asked."""
    holding = state.holding(seat)
    if not holding.rule_set.limits or state.phase in ("declare", "over"):
        return ()
    legal = legal_actions(state, seat)
    return tuple(
        BarredMove(action, limit.reason)
        for limit in holding.rule_set.limits
        for action in _forbidden_by(limit, state, seat, holding)
        if action not in legal
    )


def _forbidden_by(limit: MoveLimit, state: State, seat: int, holding: Holding) -> Iterator[Action]:
    offered = state.offered
    if offered is None:
        cards = holding.playable() if seat == state.current_player_index else []
        yield from (PLAY[card] for card in cards if not limit.allows_discard(holding, card))
        return
    card = offered.card
    if (offered.seat, offered.source) == (seat, "discard"):
        return
    if holding.can_kai(card) and not limit.allows_claim(holding, "kai", card, ()):
        yield KAI
    if holding.can_peng(card) and not limit.allows_claim(holding, "peng", card, ()):
        yield PENG
    first_to_chi = state.seat_after(offered.seat, int(offered.source == "discard"))
    if seat == (first_to_chi if state.window else state.current_player_index):
        for partners in holding.chi_choices(card):
            if not limit.allows_claim(holding, "chi", card, partners):
                yield Action("chi", {"cards": list(partners)})
    if state.window and seat in state.window.unanswered:
        open_to_it = tuple(claim.action_type for claim in claims(holding, card))
        if not limit.allows_pass(holding, card, open_to_it):
            yield PASS
