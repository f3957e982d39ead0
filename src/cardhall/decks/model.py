"""A deck and its results, as immutable values."""

from msgspec import Struct

from cardhall.common.refusals import Forbidden, NotFound
from cardhall.common.user import User
from cardhall.engine.decks import Languages, Pair, Picture, Side

MOST_DECKS_A_USER = 200
MOST_PAIRS_A_USER = 100_000
MOST_PICTURES_A_USER = 1000
MOST_PICTURES_A_DECK = 200
UNUSED_PICTURES_KEPT = 24 * 3600


class Content(Struct, frozen=True, kw_only=True):
    """All that a maker chooses."""

    name: str
    pairs: list[Pair]
    languages: Languages
    grid_cols: int
    grid_rows: int
    flip_back_delay_ms: int


class DeckSummary(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    maker: User
    revision: int
    pair_count: int
    picture_count: int
    play_count: int | None
    """Null for all but the maker."""
    languages: Languages
    grid_cols: int
    grid_rows: int
    flip_back_delay_ms: int
    created_at: float
    updated_at: float


class StoredDeck(DeckSummary, frozen=True, kw_only=True):
    pairs: list[Pair]
    pair_ids: list[int]
    """One for each pair. It lasts while either side of the pair does."""

    def content(self) -> Content:
        return Content(**{name: getattr(self, name) for name in Content.__struct_fields__})


class PairCounts(Struct, frozen=True):
    pair_id: int
    seen: int
    missed: int
    """Both count rounds."""


class MissedPair(PairCounts, frozen=True):
    pair: Pair


class DeckPlayed(Struct, frozen=True, kw_only=True):
    """What one finished round came to for one player."""

    number: int
    user: User
    finished_at: float
    moves: int
    seconds: float | None
    pairs: int
    matched: int
    cleared: bool
    seats: int
    helped: bool
    missed: list[Pair]


def key_of(side: Side) -> Side:
    """A picture is the same side whatever its label, and is never the same as a word."""
    return side if isinstance(side, str) else Picture(side.picture)


def picture_ids(pairs: list[Pair]) -> set[str]:
    return {side.picture for pair in pairs for side in pair if isinstance(side, Picture)}


def no_such_deck() -> NotFound:
    return NotFound("deck_not_found", "There is no such deck. Its maker may have deleted it.")


def not_maker() -> Forbidden:
    return Forbidden("not_maker", "Only the deck's maker can do that.")
