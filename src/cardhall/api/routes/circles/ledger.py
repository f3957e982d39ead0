"""A circle's standings, and the rounds that they are made of."""

from collections.abc import AsyncIterator
from typing import Annotated
from zoneinfo import ZoneInfo

from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody, PathParameter, QueryParameter
from litestar.response import Stream
from msgspec.structs import replace

from cardhall.api.http.auth import App, Caller, SignedIn
from cardhall.api.http.bodies import Body
from cardhall.api.routes.circles import bodies
from cardhall.api.routes.circles.bodies import LAST_NUMBER
from cardhall.api.routes.circles.changing import changed
from cardhall.api.routes.paging import PAGE
from cardhall.api.services import Services
from cardhall.circles import changes, ledger_csv
from cardhall.circles.ledger import Entry, NewRound, NewScore, Overview, Period, Selection, Standing
from cardhall.circles.model import Circle
from cardhall.circles.view import CircleView
from cardhall.common.notices import Notice
from cardhall.common.refusals import Invalid
from cardhall.engine.registry import find_game
from cardhall.engine.winners import winners
from cardhall.tables.dealing import MOST_RULES_CHARACTERS, rule_set_of

ROUNDS_AT_ONCE = 200

Text = Annotated[str | None, QueryParameter(max_length=100)]
RuleSet = Annotated[str | None, QueryParameter(max_length=MOST_RULES_CHARACTERS)]
Number = Annotated[int | None, QueryParameter(ge=1, le=LAST_NUMBER)]
RoundNumber = Annotated[int, PathParameter(ge=1, le=LAST_NUMBER)]


@get("/circles/{circle_id:str}/standings")
async def standings(
    circle_id: FromPath[str],
    caller: Caller,
    services: App,
    game: Text = None,
    rules: RuleSet = None,
    period: FromQuery[Period] = "season",
    number: Number = None,
) -> list[Standing]:
    """`number` is that of the season or the evening, by default the latest."""
    circle = await services.circles.find(circle_id, caller)
    when = await _period(services, circle, period, number)
    selection = replace(when, game=game or circle.table_setup.game, rules=rules)
    return await services.ledger.standings(circle_id, selection)


@get("/circles/{circle_id:str}/overview")
async def overview(
    circle_id: FromPath[str],
    caller: Caller,
    services: App,
    game: Text = None,
    rules: RuleSet = None,
    period: FromQuery[Period] = "season",
    number: Number = None,
) -> Overview:
    """The chart and the records of one rule set, by default the period's last to be played."""
    circle, ledger = await services.circles.find(circle_id, caller), services.ledger
    when = await _period(services, circle, period, number)
    played = await ledger.played(circle_id, when)
    latest = next((each for each in played if game in (None, each.game)), None)
    selection = replace(
        when,
        game=latest.game if latest else game or circle.table_setup.game,
        rules=rules or (latest.rules if latest else None),
    )
    chart, records = (
        await ledger.chart(circle_id, selection),
        await ledger.records(circle_id, selection),
    )
    return Overview(selection, played, await ledger.last_evening(circle_id), chart, records)


@get("/circles/{circle_id:str}/rounds")
async def entries(
    circle_id: FromPath[str],
    caller: Caller,
    services: App,
    game: Text = None,
    rules: RuleSet = None,
    period: FromQuery[Period] = "all",
    number: Number = None,
    before: Number = None,
) -> list[Entry]:
    """Fifty at a time, latest first. `before` is the last one's number."""
    circle = await services.circles.find(circle_id, caller)
    selection = replace(await _period(services, circle, period, number), game=game, rules=rules)
    return await services.ledger.entries_before(circle_id, selection, before or LAST_NUMBER, PAGE)


@post("/circles/{circle_id:str}/rounds", status_code=200)
async def enter_round(
    circle_id: FromPath[str],
    data: JSONBody[bodies.RealRoundBody],
    identity: SignedIn,
    services: App,
) -> Entry:
    """One that was played with real cards, by default under the circle's own rules."""
    setup = (await services.circles.find(circle_id, identity.user)).table_setup
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    game = find_game(data.game or setup.game)
    usual = setup.config if game.name == setup.game else {}
    new = NewRound(
        game=game.name,
        rules=rule_set_of(game, usual if data.config is None else data.config),
        scores=_scores_in(data),
        entered_by=identity.user.id,
        request_id=data.request_id,
    )
    return _announced(
        services, circle_id, await services.ledger.enter(identity.permit(), circle_id, new)
    )


@post("/circles/{circle_id:str}/rounds/{number:int}/correct", status_code=200)
async def correct_round(
    circle_id: FromPath[str],
    number: RoundNumber,
    data: JSONBody[bodies.ScoresBody],
    identity: SignedIn,
    services: App,
) -> Entry:
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    entry = await services.ledger.correct(identity.permit(), circle_id, number, _scores_in(data))
    return _announced(services, circle_id, entry)


@post("/circles/{circle_id:str}/rounds/{number:int}/void", status_code=200)
async def void_round(
    circle_id: FromPath[str],
    number: RoundNumber,
    identity: SignedIn,
    services: App,
    data: JSONBody[Body | None] = None,
) -> Entry:
    return _announced(
        services,
        circle_id,
        await services.ledger.correct(identity.permit(), circle_id, number, None),
    )


@post("/circles/{circle_id:str}/seasons", status_code=200)
async def start_season(
    circle_id: FromPath[str], data: JSONBody[bodies.SeasonBody], identity: SignedIn, services: App
) -> CircleView:
    return await changed(
        services,
        identity,
        circle_id,
        changes.start_season,
        data.number,
        data.name,
        services.clock.now(),
    )


@get("/circles/{circle_id:str}/ledger.csv", media_type="text/csv")
async def ledger_file(
    circle_id: FromPath[str], caller: Caller, services: App, zone: Text = None
) -> Stream:
    """Its times are in `zone`, or else in that of the weekly time, or else in UTC."""
    circle = await services.circles.find(circle_id, caller)
    await services.limits.costly_by_user.spend(caller.id)
    try:
        bodies.check_zone(zone := zone or (circle.weekly.zone if circle.weekly else "UTC"))
    except ValueError as error:
        raise Invalid("invalid_request", f"{error}.") from None

    async def lines() -> AsyncIterator[bytes]:
        yield ledger_csv.HEAD
        number = 0
        while page := await services.ledger.entries_after(circle_id, number, ROUNDS_AT_ONCE):
            yield ledger_csv.lines_of(page, ZoneInfo(zone))
            number = page[-1].number

    headers = {"Content-Disposition": 'attachment; filename="cardhall-ledger.csv"'}
    return Stream(lines(), media_type="text/csv", headers=headers)


async def _period(
    services: Services, circle: Circle, period: Period, number: int | None
) -> Selection:
    if period == "evening":
        return Selection(evening=number or await services.ledger.last_evening(circle.id) or 0)
    return Selection(season=number or len(circle.seasons)) if period == "season" else Selection()


def _scores_in(data: bodies.ScoresBody) -> list[NewScore]:
    is_stated = any(each.won is not None for each in data.scores)
    best = [] if is_stated else winners({}, [each.points for each in data.scores])
    return [
        NewScore(each.user_id, each.points, bool(each.won) or place in best)
        for place, each in enumerate(data.scores)
    ]


def _announced(services: Services, circle_id: str, entry: Entry) -> Entry:
    services.notices.publish(Notice(circle_id, "ledger"))
    return entry


ROUTES = (
    standings,
    overview,
    entries,
    enter_round,
    correct_round,
    void_round,
    start_season,
    ledger_file,
)
