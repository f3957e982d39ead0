"""What helps people to follow a round at a table. All of it comes from a spectator's view."""

from cardhall.engine.events import Event
from cardhall.engine.game import Thinking
from cardhall.games.four_color.rules.view import FourColorView


def bot_thinking(view: FourColorView) -> Thinking:
    """Only a discard is pondered. An offered card has been on show for a whole claim window."""
    if view.phase == "discard" and view.hand_counts[view.current_player_index]:
        return "long"
    # A flip that is passed on is waited for at the next seat.
    return "minimal" if view.phase == "own" else "short"


def public_move(before: FourColorView, after: FourColorView) -> Event | None:
    move = after.last_move
    # The deck's size tells apart two like moves in a row.
    is_new = (move, after.deck_count) != (before.last_move, before.deck_count)
    if move is None or move.action_type == "pass" or not is_new:
        return None
    return Event(move.action_type, {"cards": list(move.cards)}, move.seat)
