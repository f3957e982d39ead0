"""Making, reading, changing and deleting decks."""

from typing import TypeVar

import structlog
from litestar import get, post
from litestar.params import FromPath, JSONBody

from cardhall.api.http.auth import Admin, AnyRequest, App, Caller, SignedIn
from cardhall.api.http.bodies import Body, decode
from cardhall.api.http.deck_bodies import (
    MOST_DECK_BYTES,
    DeckBody,
    DeckCopyBody,
    DeckEditBody,
    NewDeckBody,
)
from cardhall.api.http.uploads import uploaded_file
from cardhall.api.services import Services
from cardhall.decks.model import Content, DeckSummary, StoredDeck

AnyDeckBody = TypeVar("AnyDeckBody", bound=DeckBody)


@get("/decks")
async def my_decks(caller: Caller, services: App) -> list[DeckSummary]:
    """The last edited first."""
    return await services.decks.made_by(caller.id, caller)


@get("/admin/users/{user_id:str}/decks")
async def decks_of_user(user_id: FromPath[str], admin: Admin, services: App) -> list[DeckSummary]:
    return await services.decks.made_by(user_id, admin.user)


@post("/decks", status_code=200, request_max_body_size=MOST_DECK_BYTES)
async def create_deck(request: AnyRequest, identity: SignedIn, services: App) -> StoredDeck:
    body, content = await _received(request, NewDeckBody, identity.user.id, services)
    return await services.decks.create(identity.permit(), content, body.request_id)


@get("/decks/{deck_id:str}")
async def find_deck(deck_id: FromPath[str], caller: Caller, services: App) -> StoredDeck:
    await services.limits.deck_reads_by_user.spend(caller.id)
    return await services.decks.find(deck_id, caller)


@get("/decks/{deck_id:str}/summary")
async def deck_summary(deck_id: FromPath[str], caller: Caller, services: App) -> DeckSummary:
    return await services.decks.summary(deck_id, caller)


@post("/decks/{deck_id:str}/edit", status_code=200, request_max_body_size=MOST_DECK_BYTES)
async def edit_deck(
    deck_id: FromPath[str], request: AnyRequest, identity: SignedIn, services: App
) -> StoredDeck:
    """Refused if the deck is no longer at the `revision` that the edit started from."""
    body, content = await _received(request, DeckEditBody, identity.user.id, services)
    return await services.deck_store.edit(identity.permit(), deck_id, body.revision, content)


@post("/decks/{deck_id:str}/copy", status_code=200)
async def copy_deck(
    deck_id: FromPath[str],
    identity: SignedIn,
    services: App,
    data: JSONBody[DeckCopyBody | None] = None,
) -> StoredDeck:
    await services.limits.deck_changes_by_user.spend(identity.user.id)
    body = data or DeckCopyBody()
    return await services.decks.copy(identity.permit(), deck_id, body.name, body.request_id)


@post("/decks/{deck_id:str}/delete", status_code=200)
async def delete_deck(
    deck_id: FromPath[str], identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> Body:
    """For its maker, or an admin."""
    await services.limits.deck_changes_by_user.spend(identity.user.id)
    is_admin = identity.member.is_admin
    await services.deck_store.delete(identity.permit(as_admin=is_admin), deck_id)
    if is_admin:
        structlog.get_logger().info("deck_deleted", admin=identity.user.id, deck=deck_id)
    return Body()


async def _received(
    request: AnyRequest, shape: type[AnyDeckBody], user_id: str, services: Services
) -> tuple[AnyDeckBody, Content]:
    """The body is large, so it is read only once its sender is known, and off the event loop."""
    await services.limits.deck_changes_by_user.spend(user_id)
    async with uploaded_file(request, services.limits, user_id) as upload:

        def check() -> tuple[AnyDeckBody, Content]:
            upload.seek(0)
            body = decode(upload.read(), shape)
            return body, body.content()

        return await services.cpu_queue.run(check)


ROUTES = (
    my_decks,
    decks_of_user,
    create_deck,
    find_deck,
    deck_summary,
    edit_deck,
    copy_deck,
    delete_deck,
)
