"""What belongs to a game and not to a table: decks, scoring, rule sets and best results."""

import asyncio
from typing import Annotated, Any

from litestar import get, post
from litestar.params import FromPath, QueryParameter

from cardhall.api.auth import AnyRequest, App, Caller
from cardhall.api.bodies import RuleSetBody
from cardhall.engine import referee
from cardhall.engine.catalogue import GameSummary, catalogue
from cardhall.engine.chance import make_rng
from cardhall.engine.game import Deck
from cardhall.engine.registry import find_deck_reader, find_game, find_rule_book, find_scorer
from cardhall.engine.values import Json
from cardhall.store.rules import RuleSet
from cardhall.tables.model import Best
from cardhall.tables.refusals import NotFound

MOST_DECK_FILE_BYTES = 256 * 1024


@get("/games")
async def games() -> list[GameSummary]:
    """The installed games that work."""
    return await asyncio.to_thread(catalogue)


@post("/games/{game:str}/read-deck", status_code=200, request_max_body_size=MOST_DECK_FILE_BYTES)
async def read_deck(
    game: FromPath[str],
    request: AnyRequest,
    caller: Caller,
    services: App,
    encoding: Annotated[str | None, QueryParameter(pattern=r"^[\w-]{1,20}$")] = None,
) -> Deck:
    """The body is the file itself. Nothing is stored."""
    services.limits.costly_by_user.spend(caller.id)
    reader, content = find_deck_reader(game), await request.body()
    return await services.heavy.run(lambda: reader.read_deck(content, encoding))


@post("/games/{game:str}/score", status_code=200)
async def score(game: FromPath[str], data: Json, caller: Caller) -> Any:
    """Settles a round that was played with real cards. Nothing is stored."""
    return find_scorer(game).score(data)


@get("/games/{game:str}/rule-sets")
async def rule_sets(game: FromPath[str]) -> list[Any]:
    book = find_rule_book(game)
    return list(book.rule_sets()) if book else []


@post("/rules", status_code=200)
async def save_rules(data: RuleSetBody, caller: Caller, services: App) -> RuleSet:
    services.limits.new_tables_by_user.spend(caller.id)
    game = find_game(data.game)
    referee.prepare(game, data.config, game.default_seats, make_rng())
    return await services.rules.save(data.game, data.name, data.config)


@get("/rules/{rules_id:str}")
async def find_rules(rules_id: FromPath[str], caller: Caller, services: App) -> RuleSet:
    found = await services.rules.find(rules_id)
    if found is None:
        raise NotFound("rules_not_found", "There is no such deck or rule set.")
    return found


@get("/bests")
async def my_bests(caller: Caller, services: App) -> list[Best]:
    return await services.bests.of_user(caller.id)


ROUTES = (games, read_deck, score, rule_sets, save_rules, find_rules, my_bests)
