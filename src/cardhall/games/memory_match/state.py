"""A position of a round, face-down cards and all."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

CardState = Literal["face_down", "face_up", "matched"]


class CardPicture(Struct, frozen=True):
    label: str


class Card(Struct, frozen=True):
    """One card on the board."""

    id: int
    """Its place on the board, counted from 0. It says nothing about the face."""
    pair_id: int
    """A number that is equal for cards that match."""
    face: str
    state: CardState = "face_down"
    """One of `face_down`, `face_up` and `matched`."""
    picture: CardPicture | UnsetType = UNSET
    """Only a card whose `face` is the id of a picture has this."""
    language: str | UnsetType = UNSET
    """The language in which the face is spoken, if the config gives one."""


class Board(Struct, frozen=True):
    """What never changes in a round."""

    grid_cols: int
    grid_rows: int
    theme: str | None
    max_face_up_count: Annotated[int, Meta(ge=2)]
    flip_back_delay_ms: int
    time_limit_seconds: float | None

    @property
    def group_count(self) -> int:
        return self.grid_cols * self.grid_rows // self.max_face_up_count


class State(Struct, frozen=True, kw_only=True):
    """An immutable position of a round, with everything that is hidden.

    Its `cards` holds each `Card`. A card that a step did not change is the same object as before.
    """

    board: Board
    cards: tuple[Card, ...]
    scores: tuple[int, ...]
    current_player_index: int
    attempt: tuple[int, ...] = ()
    """The cards turned in this move. A match stays here until the next flip."""
    seen: tuple[int, ...] = ()
    """The cards that have ever been up."""
    moves_count: int = 0
    timed_out: bool = False

    @property
    def matched_pairs(self) -> int:
        return sum(self.scores)

    def fault(self) -> str | None:
        """Why no round can be at this position, for a state that came from outside."""
        board, places = self.board, range(len(self.cards))
        if [card.id for card in self.cards] != list(range(board.grid_cols * board.grid_rows)):
            return "its cards do not fill the board in order"
        groups = [*range(board.group_count)] * board.max_face_up_count
        if sorted(card.pair_id for card in self.cards) != sorted(groups):
            return "its cards do not form whole groups"
        if not all(place in places for place in (*self.attempt, *self.seen)):
            return "it names a card that is not on the board"
        if self.current_player_index not in range(len(self.scores)):
            return "the seat on turn does not exist"
        return None
