"""A copy of one user's data, as a stream of JSON, since years of play would not fit in memory."""

from collections.abc import AsyncIterator

from msgspec.json import encode

from cardhall.accounts.model import Identity
from cardhall.store.db.database import Database
from cardhall.store.user_data.domains import DOMAINS

EXPORT_VERSION = 1


async def export(database: Database, identity: Identity) -> AsyncIterator[bytes]:
    parts: dict[str, object] = {"format": "cardhall-export", "version": EXPORT_VERSION}
    for domain in DOMAINS:
        parts |= await domain.export(database, identity)
    async for piece in json_pieces(parts):
        yield piece


async def json_pieces(value: object) -> AsyncIterator[bytes]:
    separator = b""
    if isinstance(value, AsyncIterator):
        yield b"["
        async for item in value:
            async for piece in json_pieces(item):
                yield separator + piece
                separator = b""
            separator = b","
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(v, AsyncIterator) for v in value.values()):
        yield b"{"
        for key, item in value.items():
            yield separator + encode(key) + b":"
            async for piece in json_pieces(item):
                yield piece
            separator = b","
        yield b"}"
    else:
        yield encode(value)
