"""How a deck has been played: a player's own counts, and everyone's for its maker."""

from typing import Annotated

from litestar import get
from litestar.params import FromPath, QueryParameter

from cardhall.api.http.auth import App, Caller
from cardhall.api.routes.paging import PAGE
from cardhall.decks.model import DeckPlayed, MissedPair, PairCounts
from cardhall.engine.word_lists import MOST_PAIRS

AFTER_LAST_PLAY = 2**31 - 1


@get("/decks/{deck_id:str}/progress")
async def deck_progress(deck_id: FromPath[str], caller: Caller, services: App) -> list[PairCounts]:
    """Your own, for the pairs that you have seen."""
    await services.limits.deck_reads_by_user.spend(caller.id)
    await services.decks.summary(deck_id, caller)
    return await services.deck_results.progress(deck_id, caller.id)


@get("/decks/{deck_id:str}/plays")
async def deck_plays(
    deck_id: FromPath[str],
    caller: Caller,
    services: App,
    before: Annotated[int, QueryParameter(ge=0, le=AFTER_LAST_PLAY)] = AFTER_LAST_PLAY,
) -> list[DeckPlayed]:
    """Fifty at a time, newest first. `before` is the last one's `number`."""
    await services.limits.deck_reads_by_user.spend(caller.id)
    await services.decks.require_maker(deck_id, caller)
    return await services.deck_results.plays(deck_id, before, PAGE)


@get("/decks/{deck_id:str}/missed")
async def most_missed(
    deck_id: FromPath[str],
    caller: Caller,
    services: App,
    offset: Annotated[int, QueryParameter(ge=0, le=MOST_PAIRS)] = 0,
) -> list[MissedPair]:
    """Fifty at a time, the most missed first."""
    await services.limits.deck_reads_by_user.spend(caller.id)
    await services.decks.require_maker(deck_id, caller)
    return await services.deck_results.most_missed(deck_id, offset, PAGE)


ROUTES = (deck_progress, deck_plays, most_missed)
