"""What belongs to a game and not to a table: decks, scoring, rule sets and best results."""

import asyncio
from typing import Annotated, Any

from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct
from msgspec.structs import replace

from cardhall.api.http.auth import Address, AnyRequest, App, Caller, SignedIn
from cardhall.api.http.bodies import Body, ConfigBody, SavedConfigBody, SeatCount
from cardhall.api.routes.paging import PAGE
from cardhall.common.refusals import NotFound
from cardhall.common.spreadsheets import unpacked
from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.catalogue import GameSummary, catalogue
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.extensions import find_deck_reader, find_scorer
from cardhall.engine.registry import find_game
from cardhall.engine.rng import make_rng
from cardhall.engine.values import Json
from cardhall.engine.word_lists import MOST_FILE_BYTES, Deck, DeckOptions
from cardhall.store.tables.saved_configs import SavedConfig
from cardhall.tables.dealing import fixing_keys
from cardhall.tables.model import Best

ColumnNumber = Annotated[int | None, QueryParameter(ge=1, le=16_384)]
ShortText = Annotated[str | None, QueryParameter(min_length=1, max_length=100)]


class Variant(Struct, frozen=True):
    variant: str | None


class OptionsBody(Body):
    options: dict[str, bool | int | str]
    seats: SeatCount | None = None


class OptionsVerdict(Struct, frozen=True):
    refusal: str | None


@get("/games")
async def games() -> list[GameSummary]:
    """The installed games that work."""
    return await asyncio.to_thread(catalogue)


@post("/games/{game:str}/read-deck", status_code=200, request_max_body_size=MOST_FILE_BYTES)
async def read_deck(
    game: FromPath[str],
    request: AnyRequest,
    caller: Caller,
    services: App,
    front: ColumnNumber = None,
    back: ColumnNumber = None,
    header: FromQuery[bool | None] = None,
    separator: ShortText = None,
    sheet: ShortText = None,
    encoding: Annotated[str | None, QueryParameter(pattern=r"^[\w-]{1,20}$")] = None,
    html: FromQuery[bool | None] = None,
    preview: FromQuery[bool] = False,
) -> Deck:
    """The body is the file itself. An option that is left out is guessed. Nothing is stored."""
    await services.limits.costly_by_user.spend(caller.id)
    reader, content = find_deck_reader(game), await request.body()
    options = DeckOptions(
        front=front,
        back=back,
        header=header,
        separator=separator,
        encoding=encoding,
        html=html,
        preview=preview,
    )
    return await services.cpu_queue.run(lambda: reader(unpacked(content, sheet), options))


@post("/games/{game:str}/score", status_code=200)
async def score(game: FromPath[str], data: JSONBody[Json], address: Address, services: App) -> Any:
    """Settles a round that was played with real cards. Nothing is stored."""
    await services.limits.scores_by_address.spend(address)
    return find_scorer(game)(data)


@get("/games/{game:str}/rule-sets")
async def rule_sets(game: FromPath[str]) -> list[Any]:
    book = capabilities_of(find_game(game)).rule_book
    return list(book.rule_sets()) if book else []


@post("/games/{game:str}/check-options", status_code=200)
async def check_options(
    game: FromPath[str], data: JSONBody[OptionsBody], address: Address, services: App
) -> OptionsVerdict:
    """Why a table could not have these options and seats, or null. Nothing is stored."""
    await services.limits.option_checks_by_address.spend(address)
    found = find_game(game)
    names = {option.name for option in capabilities_of(found).table_options}
    if unknown := sorted(data.options.keys() - names):
        return OptionsVerdict(f"The game {game} has no option {unknown[0][:100]!r}.")

    def deal() -> OptionsVerdict:
        try:
            referee.prepare(found, data.options, data.seats or found.default_seats, make_rng())
        except InvalidConfig as error:
            return OptionsVerdict(str(error))
        return OptionsVerdict(None)

    return await services.cpu_queue.run(deal)


@post("/games/{game:str}/variant", status_code=200)
async def name_variant(
    game: FromPath[str], data: JSONBody[ConfigBody], address: Address, services: App
) -> Variant:
    """What a solo result would be ranked under, or null if it would not be. Nothing is stored."""
    await services.limits.variants_by_address.spend(address)
    found = find_game(game)
    ranking = capabilities_of(found).ranking
    if ranking is None or fixing_keys(found, data.config):
        return Variant(None)

    def deal() -> Variant:
        state = found.init(referee.prepare(found, data.config, 1, make_rng()))
        return Variant(ranking.variant(state))

    return await services.cpu_queue.run(deal)


@post("/rules", status_code=200)
async def save_rules(
    data: JSONBody[SavedConfigBody], identity: SignedIn, services: App
) -> SavedConfig:
    user_id = identity.user.id
    await services.limits.new_tables_by_user.spend(user_id)
    game = find_game(data.game)
    referee.prepare(game, data.config, game.default_seats, make_rng())
    return await services.rules.save(identity.permit(), user_id, data.game, data.name, data.config)


@get("/rules/{rules_id:str}")
async def find_rules(
    rules_id: FromPath[str],
    caller: Caller,
    services: App,
    owner: Annotated[str | None, QueryParameter(max_length=100)] = None,
) -> SavedConfig:
    """With the id of a user who has saved them, the reply names that user."""
    found = await services.rules.find(rules_id)
    if found is None:
        raise NotFound("rules_not_found", "There is no such deck or rule set.")
    return replace(found, owner=await services.rules.owner(rules_id, owner) if owner else None)


@get("/rules")
async def my_rules(
    caller: Caller,
    services: App,
    game: Annotated[str, QueryParameter(max_length=100)],
    after: Annotated[str, QueryParameter(max_length=100)] = "",
) -> list[SavedConfig]:
    """Fifty at a time. `after` is the last one's id."""
    return await services.rules.saved_by(caller.id, game, after, PAGE)


@post("/rules/{rules_id:str}/forget", status_code=200)
async def forget_rules(
    rules_id: FromPath[str], identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> Body:
    await services.rules.forget(identity.permit(), identity.user.id, rules_id)
    return Body()


@get("/bests")
async def my_bests(caller: Caller, services: App) -> list[Best]:
    return await services.bests.of_user(caller.id)


ROUTES = (
    games,
    read_deck,
    score,
    rule_sets,
    check_options,
    name_variant,
    save_rules,
    find_rules,
    my_rules,
    forget_rules,
    my_bests,
)
