"""The rules, one step at a time, for a renderer that animates in between."""

from typing import NamedTuple

from msgspec.structs import replace

from cardhall.engine.errors import IllegalAction
from cardhall.games.memory_match.state import Card, CardState, State


class MatchCheck(NamedTuple):
    """How the current attempt stands."""

    is_match: bool
    card_ids: tuple[int, ...]
    """The cards of the attempt, in the order in which they were turned."""
    should_flip_back: bool


def flip_card(state: State, card_id: int) -> State:
    """Turns a card up. The last card of an attempt counts as a move, and a match scores at once.

    Returns the same state if the card is already up or matched, if a mismatch is showing, or if
    time has run out. Raises `IllegalAction` for a card that is not on the board.
    """
    if type(card_id) is not int or not 0 <= card_id < len(state.cards):
        raise IllegalAction(
            f"There is no card {card_id!r:.40}: ids are 0 to {len(state.cards) - 1}."
        )
    if state.cards[card_id].state != "face_down" or not may_flip(state):
        return state
    attempt = (card_id,) if _is_whole(state) else (*state.attempt, card_id)
    seen = state.seen if card_id in state.seen else (*state.seen, card_id)
    state = replace(state, cards=_turned(state, (card_id,), "face_up"), attempt=attempt, seen=seen)
    if not _is_whole(state):
        return state
    state = replace(state, moves_count=state.moves_count + 1)
    if not check_match(state).is_match:
        return state
    scores = tuple(n + (seat == state.current_player_index) for seat, n in enumerate(state.scores))
    return replace(state, cards=_turned(state, attempt, "matched"), scores=scores)


def check_match(state: State) -> MatchCheck:
    """Returns a `MatchCheck`. An unfinished attempt neither matches nor should flip back."""
    alike = len({state.cards[card_id].pair_id for card_id in state.attempt}) == 1
    whole = _is_whole(state)
    return MatchCheck(whole and alike, state.attempt, whole and not alike)


def flip_back_mismatched(state: State) -> State:
    """Turns a mismatch face down and passes the turn. With no mismatch, it changes nothing."""
    if not check_match(state).should_flip_back:
        return state
    return replace(
        state,
        cards=_turned(state, state.attempt, "face_down"),
        attempt=(),
        current_player_index=(state.current_player_index + 1) % len(state.scores),
    )


def check_win(state: State) -> bool:
    """Returns whether the board is cleared."""
    return state.matched_pairs == state.board.group_count


def is_over(state: State) -> bool:
    return state.timed_out or check_win(state)


def may_flip(state: State) -> bool:
    return not is_over(state) and not check_match(state).should_flip_back


def _is_whole(state: State) -> bool:
    return len(state.attempt) == state.board.max_face_up_count


def _turned(state: State, card_ids: tuple[int, ...], to: CardState) -> tuple[Card, ...]:
    """Every other card stays the same object, so that a renderer can skip it."""
    cards = list(state.cards)
    for card_id in card_ids:
        cards[card_id] = replace(cards[card_id], state=to)
    return tuple(cards)
