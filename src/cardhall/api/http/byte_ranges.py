"""Serving part of a file (RFC 9110, section 14). Safari plays no audio without it."""

import re

from litestar import Response

_ONE_RANGE = re.compile(r"bytes=(\d{0,12})-(\d{0,12})", re.ASCII)


def ranged_response(content: bytes, media_type: str, header: str) -> Response[bytes]:
    """A server may ignore a `Range` that it does not handle, such as several at once."""
    headers, size = {"Accept-Ranges": "bytes"}, len(content)
    first, last = found.groups() if (found := _ONE_RANGE.fullmatch(header)) else ("", "")
    if not (first or last) or (first and last and int(last) < int(first)):
        return Response(content, media_type=media_type, headers=headers)
    start = int(first) if first else max(0, size - int(last))
    end = min(size, int(last) + 1) if first and last else size
    if start >= size:
        headers["Content-Range"] = f"bytes */{size}"
        return Response(b"", status_code=416, media_type=media_type, headers=headers)
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return Response(content[start:end], status_code=206, media_type=media_type, headers=headers)
