"""Turns whatever went wrong into a status and `{"error": {"code", "message"}}`."""

from collections.abc import Callable
from math import ceil
from typing import Any

import structlog
from litestar import Request, Response
from litestar.exceptions import HTTPException
from msgspec import Struct
from msgspec.structs import replace

from cardhall.common.refusals import (
    Conflict,
    Forbidden,
    Invalid,
    NotFound,
    Refusal,
    TooMany,
    Unauthorized,
)
from cardhall.common.store_errors import StoreUnavailable
from cardhall.engine.errors import (
    IllegalAction,
    InvalidConfig,
    InvalidDeck,
    InvalidHand,
    InvalidRecord,
    OutOfTurn,
)
from cardhall.engine.values import Json

MOST_MESSAGE_CHARACTERS = 400

log = structlog.get_logger()
listeners: list[Callable[[str], None]] = []
"""Each is told the code of every error that a client is sent."""


class TooLarge(Refusal):
    """The body is over its route's limit."""


class ErrorDetail(Struct, omit_defaults=True):
    code: str
    message: str
    line: int | None = None
    """Of a file that was sent."""
    facts: Json | None = None
    """What the message names, for a client to put into its own words."""


class ErrorReply(Struct):
    error: ErrorDetail


_REFUSAL_STATUS = {
    Invalid: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    TooMany: 429,
}
_CODED: list[tuple[type[Exception], int, str]] = [
    (InvalidConfig, 400, "invalid_config"),
    (OutOfTurn, 422, "out_of_turn"),
    (IllegalAction, 422, "illegal_action"),
    (InvalidRecord, 422, "invalid_record"),
    (StoreUnavailable, 503, "store_unavailable"),
]
_FRAMEWORK_REFUSALS = {
    404: ErrorDetail("not_found", "There is no such route."),
    405: ErrorDetail("method_not_allowed", "The route does not take that method."),
}


def explain(error: Exception) -> tuple[int, ErrorDetail]:
    status, detail = _classify(error)
    detail = replace(detail, message=_shortened(detail.message))
    for tell in listeners:
        tell(detail.code)
    return status, detail


def _shortened(message: str) -> str:
    """A message may quote its input, of any length. The cause stands before or after that."""
    if len(message) <= MOST_MESSAGE_CHARACTERS:
        return message
    kept = (MOST_MESSAGE_CHARACTERS - 1) // 2
    return f"{message[:kept]}…{message[-kept:]}"


def _classify(error: Exception) -> tuple[int, ErrorDetail]:
    if isinstance(error, Refusal):
        status = next(n for kind, n in _REFUSAL_STATUS.items() if isinstance(error, kind))
        return status, ErrorDetail(error.code, str(error))
    if isinstance(error, InvalidDeck):
        return 400, ErrorDetail(f"deck_{error.cause}", str(error), error.line)
    if isinstance(error, InvalidHand):
        return 400, ErrorDetail(f"hand_{error.cause}", str(error), facts=error.facts)
    for kind, status, code in _CODED:
        if isinstance(error, kind):
            return status, ErrorDetail(code, str(error))
    if isinstance(error, HTTPException) and error.status_code < 500:
        detail = _FRAMEWORK_REFUSALS.get(error.status_code)
        return error.status_code, detail or ErrorDetail("invalid_request", _cause(error))
    log.error("request_failed", exc_info=error)
    return 500, ErrorDetail("internal_error", "Something went wrong on the server.")


def error_response(request: Request[Any, Any, Any], error: Exception) -> Response[ErrorReply]:
    if isinstance(error, HTTPException) and error.status_code == 413:
        limit = request.route_handler.resolve_request_max_body_size()
        error = TooLarge("body_too_large", f"The body is larger than {limit} bytes.")
    status, detail = explain(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooMany) and error.retry_seconds:
        headers["Retry-After"] = str(ceil(error.retry_seconds))
    return Response(
        ErrorReply(detail), status_code=status, headers=headers, media_type="application/json"
    )


def _cause(error: HTTPException) -> str:
    if not isinstance(error.extra, list):
        return error.detail
    return "; ".join(
        "The request needs a JSON body."
        if fault.get("key") == "data"
        else f"{fault.get('key')}: {fault.get('message')}"
        for fault in error.extra
    )
