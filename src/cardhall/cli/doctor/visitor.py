"""Requests to the address that is being checked. Anything at all may answer there."""

import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
import msgspec

T = TypeVar("T")

TIMEOUT_SECONDS = 10
MOST_REPLY_BYTES = 4_000_000


class NoReply(Exception):
    """The request failed before there was a reply."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes
    sent_from: tuple[str, int]

    def json(self, shape: type[T]) -> T | None:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (msgspec.DecodeError, ValueError, RecursionError):
            return None


class Visitor:
    def __init__(self, origin: str, tls: ssl.SSLContext) -> None:
        self.origin = origin
        self.tls = tls

    def request(self, method: str, path: str, **options: Any) -> Reply:
        with self.stream(method, path, **options) as response:
            sent_from = response.extensions["network_stream"].get_extra_info("client_addr")
            body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
            for chunk in response.iter_bytes():
                if len(body := body + chunk) > MOST_REPLY_BYTES or time.monotonic() > deadline:
                    raise NoReply("its reply does not end")
            return Reply(response.status_code, response.headers, body, sent_from[:2])

    @contextmanager
    def stream(self, method: str, path: str, **options: Any) -> Iterator[httpx.Response]:
        options = {"timeout": TIMEOUT_SECONDS} | options
        try:
            # Not through the proxy that this machine's variables may name: a player has none.
            with httpx.stream(
                method, self.origin + path, verify=self.tls, trust_env=False, **options
            ) as response:
                yield response
        except httpx.TimeoutException:
            raise NoReply("it took too long") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise NoReply(str(error).rstrip(".") or "the connection was cut") from None
