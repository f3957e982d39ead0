"""The OpenAPI schema."""

from importlib.metadata import version

import msgspec
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from cardhall.api.auth import AnyRequest
from cardhall.api.errors import ErrorReply
from cardhall.api.messages import ClientMessage, ServerMessage
from cardhall.engine.registry import find_game, game_names
from cardhall.engine.values import Json, to_json

_REFUSAL = {
    "description": "A refusal",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorReply"}}},
}


def openapi_config() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Cardhall",
        version=version("cardhall"),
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
    views = [find_game(name).view_type for name in game_names()]
    views += [t for name in game_names() for t in getattr(find_game(name), "wire_types", ())]
    _, components = msgspec.json.schema_components(
        [ClientMessage, ServerMessage, ErrorReply, *views],
        ref_template="#/components/schemas/{name}",
    )
    for view in (components[find_game(name).view_type.__name__] for name in game_names()):
        view["required"] = list(view["properties"])  # Defaults are for reading: all are sent.
    schema["components"]["schemas"] |= components
    return schema


class _CompletedJson(JsonRenderPlugin):
    def render(self, request: AnyRequest, openapi_schema: Json) -> bytes:
        return super().render(request, completed(openapi_schema))
