"""Receives a large body into a temporary file, so that one which stalls holds little memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from litestar.exceptions import InternalServerException

from cardhall.api.http.auth import AnyRequest
from cardhall.api.runtime.limits import Limits
from cardhall.common.refusals import Invalid
from cardhall.common.store_errors import StoreUnavailable

MOST_BYTES_IN_MEMORY = 128 * 1024


@asynccontextmanager
async def uploaded_file(
    request: AnyRequest, limits: Limits, user_id: str
) -> AsyncIterator[IO[bytes]]:
    async with limits.uploads_by_user.hold(user_id):
        with SpooledTemporaryFile(MOST_BYTES_IN_MEMORY) as file:
            try:
                async for chunk in chunks_of(request):
                    file.write(chunk)
                file.flush()
            except OSError as error:
                raise StoreUnavailable("The server has no room for the upload.") from error
            yield file


async def chunks_of(request: AnyRequest) -> AsyncIterator[bytes]:
    try:
        async for chunk in request.stream():
            yield chunk
    except InternalServerException:  # How Litestar says that the client went away.
        raise Invalid("invalid_request", "The body was cut short.") from None
