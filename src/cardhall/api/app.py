"""The ASGI application."""

from copy import copy

from litestar import Litestar
from litestar.config.cors import CORSConfig

from cardhall.api.http import auth
from cardhall.api.http.bodies import MOST_BODY_BYTES, StrictRequest
from cardhall.api.http.errors import error_response
from cardhall.api.http.schema import openapi_config
from cardhall.api.http.static_files import api_page, client_file
from cardhall.api.routes import api_handlers
from cardhall.api.services import Services


def create_app(services: Services) -> Litestar:
    origins = list(services.options.trusted_origins)
    return Litestar(
        [*api_handlers(), *map(copy, (api_page, client_file))],
        dependencies=auth.dependencies(services),
        exception_handlers={Exception: error_response},
        request_class=StrictRequest,
        request_max_body_size=MOST_BODY_BYTES,
        response_headers={"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"},
        cors_config=CORSConfig(allow_origins=origins) if origins else None,
        logging_config=None,
        openapi_config=openapi_config(),
    )
