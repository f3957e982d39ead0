"""The name that a solo result is ranked under. It has all that makes a round harder or quicker."""

from cardhall.games.memory_match.state import State
from cardhall.games.memory_match.themes import DEFAULT_THEME, THEMES


def variant_of(state: State, delay_ms: int) -> str:
    board, theme = state.board, _theme_in_play(state)
    wide, high = sorted((board.grid_cols, board.grid_rows), reverse=True)
    parts = [f"{wide}x{high}", f"groups of {board.max_face_up_count}"]
    if board.time_limit_seconds:
        parts.append(f"timed {board.time_limit_seconds:g} s")
    if theme != DEFAULT_THEME:
        parts.append(theme or "own deck")
    if delay_ms != THEMES[theme or DEFAULT_THEME].flip_back_delay_ms:
        parts.append(f"{delay_ms} ms")
    return ", ".join(parts)


def _theme_in_play(state: State) -> str | None:
    """A config may name a theme and still bring faces of its own."""
    theme, faces = state.board.theme, {card.face for card in state.cards}
    if theme and len(faces) == state.board.group_count and faces.issubset(THEMES[theme].faces):
        return theme
    return None
