"""Makes the route for one of a table's commands."""

from litestar import post
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, JSONBody
from msgspec import structs

from cardhall.api.http.auth import App, Caller
from cardhall.api.http.bodies import Body, decode
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.views.snapshot import Snapshot


def command_route(
    name: str, command: type[UserCommand], body: type[Body] = Body
) -> HTTPRouteHandler:
    """`POST /tables/{id}/NAME`, whose body has the command's own fields."""

    async def handler(
        table_id: FromPath[str], caller: Caller, services: App, data: JSONBody[Body | None] = None
    ) -> Snapshot:
        fields = structs.asdict(data or decode(b"{}", body))
        return await services.hall.execute(command(table_id, caller, **fields))

    handler.__name__ = name.replace("-", "_")
    handler.__annotations__["data"] = JSONBody[body | None]  # type: ignore[misc, valid-type]
    return post(f"/tables/{{table_id:str}}/{name}", status_code=200)(handler)
