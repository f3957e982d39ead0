"""What anyone may know. A face-down card shows only its place."""

from msgspec import UNSET, Struct, UnsetType

from cardhall.engine.events import Action
from cardhall.games.memory_match.expected_moves import perfect_average
from cardhall.games.memory_match.state import Card, CardPicture, CardState, State
from cardhall.games.memory_match.steps import check_match, check_win, is_over, may_flip


class MemoryCard(Struct, frozen=True):
    id: int
    state: CardState
    face: str | None
    match_key: int | None
    """Equal for cards that match, whose faces may differ (猫 and cat)."""
    picture: CardPicture | UnsetType = UNSET
    language: str | UnsetType = UNSET


class MemoryResult(Struct, frozen=True):
    won: bool
    moves_count: int
    scores: tuple[int, ...]


class MemoryView(Struct, frozen=True, kw_only=True):
    seat: int | None
    grid_cols: int
    grid_rows: int
    theme: str | None
    max_face_up_count: int
    time_limit_seconds: float | None
    cards: list[MemoryCard]
    mismatch: bool
    moves_count: int
    matched_pairs: int
    total_pairs: int
    current_player_index: int
    scores: tuple[int, ...]
    perfect_average: float | None
    legal_actions: list[Action]
    result: MemoryResult | None


def flip(card_id: int) -> Action:
    return Action("flip", {"card_id": card_id})


def result_of(state: State) -> MemoryResult | None:
    if not is_over(state):
        return None
    return MemoryResult(check_win(state), state.moves_count, state.scores)


def view_of(state: State, seat: int | None) -> MemoryView:
    board, result = state.board, result_of(state)
    on_turn = seat == state.current_player_index and may_flip(state)
    average = result and perfect_average(board.group_count, board.max_face_up_count)
    return MemoryView(
        seat=seat,
        grid_cols=board.grid_cols,
        grid_rows=board.grid_rows,
        theme=board.theme,
        max_face_up_count=board.max_face_up_count,
        time_limit_seconds=board.time_limit_seconds,
        cards=[_shown(card) for card in state.cards],
        mismatch=check_match(state).should_flip_back,
        moves_count=state.moves_count,
        matched_pairs=state.matched_pairs,
        total_pairs=board.group_count,
        current_player_index=state.current_player_index,
        scores=state.scores,
        perfect_average=round(average, 4) if average else None,
        legal_actions=[flip(c.id) for c in state.cards if on_turn and c.state == "face_down"],
        result=result,
    )


def _shown(card: Card) -> MemoryCard:
    if card.state == "face_down":
        return MemoryCard(card.id, card.state, None, None)
    return MemoryCard(card.id, card.state, card.face, card.pair_id, card.picture, card.language)
