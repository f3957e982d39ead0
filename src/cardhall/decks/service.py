"""Making and finding decks, and who may see what of one."""

import secrets
from typing import TypeVar

from msgspec.structs import replace

from cardhall.accounts.permits import ByUser
from cardhall.common.user import User
from cardhall.decks.model import Content, DeckSummary, StoredDeck, no_such_deck, not_maker
from cardhall.decks.ports import Store

ID_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz23456789"
"""None is mistaken for another when it is copied from a blackboard."""
ID_LENGTH = 12
"""That is 69 bits, since a deck's link is its key."""

AnyDeck = TypeVar("AnyDeck", bound=DeckSummary)


class Decks:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def find(self, deck_id: str, viewer: User) -> StoredDeck:
        return _as_seen_by(viewer, await self._store.load(deck_id))

    async def summary(self, deck_id: str, viewer: User) -> DeckSummary:
        return _as_seen_by(viewer, await self._store.summary(deck_id))

    async def made_by(self, user_id: str, viewer: User) -> list[DeckSummary]:
        return [_as_seen_by(viewer, each) for each in await self._store.made_by(user_id)]

    async def require_maker(self, deck_id: str, user: User) -> None:
        if (await self.summary(deck_id, user)).maker.id != user.id:
            raise not_maker()

    async def create(self, permit: ByUser, content: Content, request_id: str | None) -> StoredDeck:
        deck_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        return await self._store.insert(permit, deck_id, content, request_id)

    async def copy(
        self, permit: ByUser, deck_id: str, name: str | None, request_id: str | None
    ) -> StoredDeck:
        if (original := await self._store.load(deck_id)) is None:
            raise no_such_deck()
        content = replace(original.content(), name=name or original.name)
        return await self.create(permit, content, request_id)


def _as_seen_by(viewer: User, deck: AnyDeck | None) -> AnyDeck:
    if deck is None:
        raise no_such_deck()
    return deck if deck.maker.id == viewer.id else replace(deck, play_count=None)
