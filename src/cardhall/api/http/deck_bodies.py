"""What clients send about decks."""

from typing import Annotated

from msgspec import Meta

from cardhall.api.http.bodies import Body, Id, Name, one_line, tidy_name
from cardhall.common.refusals import Invalid
from cardhall.decks.model import Content
from cardhall.decks.pairs import checked_pairs
from cardhall.engine.decks import Language, Pair

MOST_DECK_BYTES = 4 * 1024 * 1024
MOST_BOARD_CARDS = 400
USUAL_GRIDS = ((4, 3), (4, 2), (3, 2), (2, 2))

GridSide = Annotated[int, Meta(ge=1, le=MOST_BOARD_CARDS)]


class DeckBody(Body, kw_only=True):
    name: Name
    pairs: list[Pair]
    languages: tuple[Language | None, Language | None] = (None, None)
    grid_cols: GridSide | None = None
    grid_rows: GridSide | None = None
    flip_back_delay_ms: Annotated[int, Meta(ge=0, le=60_000)] = 2000

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name, "name")
        if (self.grid_cols is None) != (self.grid_rows is None):
            raise ValueError("give both `grid_cols` and `grid_rows`, or neither")

    def content(self) -> Content:
        pairs = checked_pairs(self.pairs)
        most = min(MOST_BOARD_CARDS, 2 * len(pairs))
        usual_cols, usual_rows = next((c, r) for c, r in USUAL_GRIDS if c * r <= most)
        cols, rows = self.grid_cols or usual_cols, self.grid_rows or usual_rows
        if cols * rows not in range(4, most + 1, 2):
            fault = f"This deck's board needs an even number of cards from 4 to {most}"
            raise Invalid("invalid_request", f"{fault}, not {cols}×{rows}.")
        return Content(
            name=self.name,
            pairs=pairs,
            languages=self.languages,
            grid_cols=cols,
            grid_rows=rows,
            flip_back_delay_ms=self.flip_back_delay_ms,
        )


class NewDeckBody(DeckBody, kw_only=True):
    request_id: Id | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        one_line(self.request_id or "", "request_id")


class DeckEditBody(DeckBody, kw_only=True):
    revision: int


class DeckCopyBody(Body):
    name: Name | None = None
    request_id: Id | None = None

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name or "", "name")
        one_line(self.request_id or "", "request_id")
