"""What a bot that runs elsewhere needs, besides the routes that people play by."""

from typing import Annotated

from litestar import get, post
from litestar.params import FromPath, JSONBody, QueryParameter

from cardhall.accounts import sign_in
from cardhall.accounts.model import Session
from cardhall.api.http.account_bodies import GuestBody
from cardhall.api.http.auth import Address, App, Caller, UserAgent
from cardhall.api.http.bodies import BotAnswerBody
from cardhall.api.routes.commands import command_route
from cardhall.common.refusals import Invalid
from cardhall.engine.registry import find_game
from cardhall.tables.commands.outside_bots import AnswerBotRequest, RequestBotSeat
from cardhall.tables.commands.queries import GetSeatViews
from cardhall.tables.views import history
from cardhall.tables.views.seat_views import SeatViews, views_after

Count = Annotated[int, QueryParameter(ge=0, le=2**31 - 1)]


@post("/auth/bot", status_code=200)
async def sign_in_as_bot(
    data: JSONBody[GuestBody], address: Address, user_agent: UserAgent, services: App
) -> Session:
    """A new user whom everyone sees as a bot, and who can only ask for a seat and play."""
    await services.limits.sign_ins_by_address.spend(address)
    return await sign_in.as_guest(
        services.accounts, data.username, data.invitation, user_agent, is_bot=True
    )


@get("/tables/{table_id:str}/rounds/{round_number:int}/views")
async def views(
    table_id: FromPath[str],
    round_number: FromPath[int],
    seat: Count,
    caller: Caller,
    services: App,
    after: Count = 0,
) -> SeatViews:
    """A seat's views of a round, a hundred at a time. In play, only for the bot in that seat."""
    async with services.limits.view_reads_by_user.hold(caller.id):
        live = await services.hall.execute(
            GetSeatViews(table_id, caller, round_number, seat, after)
        )
        if live:
            return live
        await services.limits.costly_by_user.spend(caller.id)
        table = await services.hall.table(table_id, caller)
        played = await history.record_of(services.tables, table, round_number)
        if seat >= played.seats:
            raise Invalid("invalid_request", f"The seats are 0 to {played.seats - 1}, not {seat}.")
        found, _ = await services.cpu_queue.run(
            lambda: views_after(find_game(played.game), played.config, played.events, seat, after)
        )
        return SeatViews(found, None)


ROUTES = (
    sign_in_as_bot,
    views,
    command_route("request-bot-seat", RequestBotSeat),
    command_route("answer-bot-request", AnswerBotRequest, BotAnswerBody),
)
