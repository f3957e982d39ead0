"""What decks need from a database."""

from typing import Protocol

from cardhall.accounts.permits import ByUser
from cardhall.decks.model import Content, DeckSummary, StoredDeck


class Store(Protocol):
    async def made_by(self, user_id: str) -> list[DeckSummary]: ...

    async def summary(self, deck_id: str) -> DeckSummary | None:
        """Like `load`, it finds no deck of a maker who is banned."""

    async def load(self, deck_id: str) -> StoredDeck | None: ...

    async def insert(
        self, permit: ByUser, deck_id: str, content: Content, request_id: str | None
    ) -> StoredDeck:
        """If the user has made a deck with that `request_id`, it gives that one."""
