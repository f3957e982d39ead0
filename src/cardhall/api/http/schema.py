"""The OpenAPI schema."""

from importlib.metadata import version

import msgspec
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from cardhall.api.http.auth import AnyRequest
from cardhall.api.http.deck_bodies import DeckEditBody, NewDeckBody
from cardhall.api.http.errors import ErrorReply
from cardhall.api.http.record_body import RecordBody
from cardhall.api.realtime.messages import ClientMessage, ServerMessage
from cardhall.engine.extensions import find_extensions
from cardhall.engine.registry import built_in_names, find_game
from cardhall.engine.values import Json, to_json

_INTRODUCTION = (
    "To try a route, post a name to `/api/auth/guest`, and give the reply's `token` to Authorize."
    " The WebSocket's messages are among the schemas."
)
_REFUSAL = {
    "description": "A refusal",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorReply"}}},
}
_LARGE_BODIES = {
    "/api/records": RecordBody,
    "/api/decks": NewDeckBody,
    "/api/decks/{deck_id}/edit": DeckEditBody,
}
"""These routes decode their own bodies, off the event loop."""


def openapi_config() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Cardhall",
        version=version("cardhall"),
        description=_INTRODUCTION,
        path="/api/schema",
        render_plugins=[_CompletedJson()],
        use_handler_docstrings=True,
        components=Components(security_schemes={"token": SecurityScheme("http", scheme="bearer")}),
        security=[{"token": []}],
    )


def completed(generated: Json) -> Json:
    """With what Litestar cannot see: our refusals, the WebSocket's messages and games' views."""
    schema: Json = to_json(generated)
    for operations in schema["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("400", None)
            operation["responses"]["default"] = _REFUSAL
    for path, body in _LARGE_BODIES.items():
        content = {
            "application/json": {"schema": {"$ref": f"#/components/schemas/{body.__name__}"}}
        }
        schema["paths"][path]["post"]["requestBody"] = {"required": True, "content": content}
    games = list(map(find_game, built_in_names()))
    views = [game.view_type for game in games]
    others = [each for game in games for each in find_extensions(game.name).wire_types]
    _, components = msgspec.json.schema_components(
        [ClientMessage, ServerMessage, ErrorReply, *_LARGE_BODIES.values(), *views, *others],
        ref_template="#/components/schemas/{name}",
    )
    schema["components"]["schemas"] |= components
    return schema


class _CompletedJson(JsonRenderPlugin):
    def render(self, request: AnyRequest, openapi_schema: Json) -> bytes:
        return super().render(request, completed(openapi_schema))
