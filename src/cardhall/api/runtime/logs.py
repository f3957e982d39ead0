"""One JSON object a line, on standard error, with no token and no hand in it."""

import logging
import sys
import traceback

import structlog
from structlog.typing import EventDict, Processor

from cardhall.api.runtime.redaction import message_of, redacted


def configure_logging(level: str) -> None:
    common: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _describe_exception,
    ]
    render = structlog.processors.JSONRenderer(ensure_ascii=False)
    # Through `logging`, which carries on when the disk that it writes to is full.
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=common)
    )
    # Libraries stay at warnings: below that they log URLs, and a private table's is its key.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("cardhall").setLevel(level.upper())
    logging.captureWarnings(True)
    structlog.configure(
        processors=[*common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _describe_exception(_logger: object, _method: str, entry: EventDict) -> EventDict:
    """A message may quote anything, such as a game's state."""
    if getattr(entry.get("_record"), "name", None) == "asyncio":  # It quotes tasks' arguments.
        entry["event"] = redacted(entry["event"])
    given = entry.pop("exc_info", None)
    error = sys.exception() if given is True else given[1] if isinstance(given, tuple) else given
    parts, seen = [], set()
    while isinstance(error, BaseException) and id(error) not in seen:
        seen.add(id(error))
        frames = "".join(traceback.format_tb(error.__traceback__))
        summary = f"{type(error).__name__}: {message_of(error)}".removesuffix(": ")
        parts.append(f"Traceback (most recent call last):\n{frames}{summary}")
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = inner or error.__cause__ or error.__context__
    if parts:
        entry["exception"] = "\n\nIt led to:\n\n".join(reversed(parts))
    return entry
