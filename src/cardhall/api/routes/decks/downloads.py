"""A deck and its results as files."""

from collections.abc import AsyncIterator
from functools import partial

from litestar import Response, get
from litestar.params import FromPath
from litestar.response import Stream

from cardhall.api.http.auth import App, Caller
from cardhall.api.routes.decks.results import AFTER_LAST_PLAY
from cardhall.decks import files
from cardhall.decks.model import no_such_deck
from cardhall.engine.word_lists import MOST_PAIRS
from cardhall.store.decks.user_data import deck_document
from cardhall.store.user_data.export import json_pieces

PLAYS_AT_ONCE = 500


@get("/decks/{deck_id:str}/deck.csv", media_type="text/csv")
async def deck_csv(deck_id: FromPath[str], caller: Caller, services: App) -> Response[bytes]:
    await services.limits.costly_by_user.spend(caller.id)
    deck = await services.decks.find(deck_id, caller)
    content = await services.cpu_queue.run(partial(files.deck_csv, deck.pairs))
    return Response(content, media_type="text/csv", headers=_attachment("deck.csv"))


@get("/decks/{deck_id:str}/deck.json", media_type="application/json")
async def deck_json(deck_id: FromPath[str], caller: Caller, services: App) -> Stream:
    """With its pictures, in base64."""
    await services.limits.costly_by_user.spend(caller.id)
    await services.decks.summary(deck_id, caller)
    if (document := await deck_document(services.database, deck_id)) is None:
        raise no_such_deck()
    headers = _attachment("deck.json")
    return Stream(json_pieces(document), media_type="application/json", headers=headers)


@get("/decks/{deck_id:str}/plays.csv", media_type="text/csv")
async def plays_csv(deck_id: FromPath[str], caller: Caller, services: App) -> Stream:
    await services.limits.costly_by_user.spend(caller.id)
    await services.decks.require_maker(deck_id, caller)

    async def lines() -> AsyncIterator[bytes]:
        yield files.head(files.PLAY_HEADINGS)
        before = AFTER_LAST_PLAY
        while page := await services.deck_results.plays(deck_id, before, PLAYS_AT_ONCE):
            yield files.play_lines(page)
            before = page[-1].number

    return Stream(lines(), media_type="text/csv", headers=_attachment("plays.csv"))


@get("/decks/{deck_id:str}/missed.csv", media_type="text/csv")
async def missed_csv(deck_id: FromPath[str], caller: Caller, services: App) -> Response[bytes]:
    await services.limits.costly_by_user.spend(caller.id)
    await services.decks.require_maker(deck_id, caller)
    missed = await services.deck_results.most_missed(deck_id, 0, MOST_PAIRS)
    content = await services.cpu_queue.run(partial(files.missed_csv, missed))
    return Response(content, media_type="text/csv", headers=_attachment("missed.csv"))


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="cardhall-{name}"'}


ROUTES = (deck_csv, deck_json, plays_csv, missed_csv)
