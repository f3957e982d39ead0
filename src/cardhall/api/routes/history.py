"""Past tables and rounds."""

from typing import Annotated

from litestar import get
from litestar.config.compression import CompressionConfig
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath, QueryParameter
from msgspec.structs import asdict

from cardhall.api.http.auth import App, Caller
from cardhall.api.routes.paging import END_OF_TIME, PAGE, Before
from cardhall.engine.game import ReviewFinding
from cardhall.engine.records import Record
from cardhall.tables.commands import guards
from cardhall.tables.model import DeviceResult, RoundResult
from cardhall.tables.views import history
from cardhall.tables.views.history import Replay
from cardhall.tables.views.lobby import TableSummary, summary

LAST = 2**31 - 1

_GZIP = DefineMiddleware(
    CompressionMiddleware, config=CompressionConfig("gzip", gzip_compress_level=3)
)


class PastTable(TableSummary, frozen=True, kw_only=True):
    device_round: DeviceResult | None


@get("/history")
async def my_tables(caller: Caller, services: App, before: Before = END_OF_TIME) -> list[PastTable]:
    """Fifty at a time, newest first."""
    played = await services.tables.played_tables_of(caller.id, before, PAGE)
    results = await services.tables.device_rounds([table.id for table in played])
    return [PastTable(**asdict(summary(t)), device_round=results.get(t.id)) for t in played]


@get("/tables/{table_id:str}/rounds")
async def rounds(
    table_id: FromPath[str],
    caller: Caller,
    services: App,
    before: Annotated[int, QueryParameter(ge=1, le=LAST)] = LAST,
) -> list[RoundResult]:
    """Finished rounds, fifty at a time, latest first. `before` is the last one's number."""
    table = await history.stored_table(services.tables, table_id, caller)
    return await services.tables.round_results(table, before, PAGE)


@get("/tables/{table_id:str}/rounds/{round_number:int}/record")
async def record(
    table_id: FromPath[str], round_number: FromPath[int], caller: Caller, services: App
) -> Record:
    table = await history.stored_table(services.tables, table_id, caller)
    return await history.record_of(services.tables, table, round_number)


@get("/tables/{table_id:str}/rounds/{round_number:int}/replay", middleware=[_GZIP])
async def replay(
    table_id: FromPath[str], round_number: FromPath[int], caller: Caller, services: App
) -> Replay:
    await services.limits.costly_by_user.spend(caller.id)
    table = await services.hall.table(table_id, caller)
    played = await history.record_of(services.tables, table, round_number)
    acted = await services.tables.round_players(table_id, round_number)
    [ended] = await services.tables.round_results(table, round_number + 1, 1)
    players = [acted.get(index, user) for index, user in enumerate(ended.players)]
    return await services.cpu_queue.run(lambda: history.replay_of(played, players))


@get("/tables/{table_id:str}/rounds/{round_number:int}/review")
async def review(
    table_id: FromPath[str],
    round_number: FromPath[int],
    caller: Caller,
    services: App,
    seat: Annotated[int | None, QueryParameter(ge=0)] = None,
) -> list[ReviewFinding]:
    """Where a seat, by default the caller's, had a clearly better move."""
    await services.limits.costly_by_user.spend(caller.id)
    table = await services.hall.table(table_id, caller)
    played = await history.record_of(services.tables, table, round_number)
    whose = guards.require_seated(table, caller) if seat is None else seat
    return await services.cpu_queue.run(lambda: history.review_of(played, whose))


ROUTES = (my_tables, rounds, record, replay, review)
