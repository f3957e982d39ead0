"""Serves the built web client.

Litestar's static files cannot fall back on the page for the client's own routes, never answer 304,
and would compress each file again for every request.
"""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.params import FromPath

from cardhall.common.refusals import NotFound

STATIC = Path(__file__).parents[1] / "static"

_PLAIN_HOST = re.compile(r"[\w.\-:\[\]]+", re.ASCII)
# A system's own table can lack these, or on Windows get them wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@get(["/", "/{path:path}"], include_in_schema=False)
async def client_file(
    request: Request[Any, Any, Any], path: FromPath[str] = "/"
) -> Response[bytes]:
    return await asyncio.to_thread(_respond, request, path.lstrip("/"))


@get("/api/docs", include_in_schema=False)
async def api_page(request: Request[Any, Any, Any]) -> Response[bytes]:
    return await asyncio.to_thread(_respond, request, "api-docs.html")


def _respond(request: Request[Any, Any, Any], name: str) -> Response[bytes]:
    file = _find(name)
    # Vite names each asset by its content.
    lifetime = "max-age=31536000, immutable" if file.parent == STATIC / "assets" else "no-cache"
    compress = "gzip" in request.headers.get("accept-encoding", "")
    content, etag = _read(file, file.stat().st_mtime_ns, compress)
    headers = {
        "Cache-Control": f"{lifetime}, no-transform",  # The service worker checks files' hashes.
        "Content-Security-Policy": _policy(request.headers.get("host", "")),
        "ETag": etag,
        "Vary": "Accept-Encoding",
    }
    if etag in request.headers.get("if-none-match", ""):
        return Response(b"", headers=headers, status_code=304)
    if compress:
        headers["Content-Encoding"] = "gzip"
    media_type = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    return Response(content, headers=headers, media_type=media_type or "application/octet-stream")


def _find(name: str) -> Path:
    if name.split("/")[0] == "api":
        raise NotFound("not_found", "There is no such route.")
    try:
        files = _files((STATIC / "index.html").stat().st_mtime_ns)
    except FileNotFoundError:
        raise NotFound("not_found", "The web client has not been built. Run `make run`.") from None
    if name in files:
        return files[name]
    if Path(name).suffix:
        raise NotFound("not_found", "There is no such file.")
    return files["index.html"]  # The client has routes of its own.


@lru_cache(maxsize=1)
def _files(_built_at: int) -> dict[str, Path]:
    """A name is looked up among these, so that no path from outside reaches the disk."""
    return {f.relative_to(STATIC).as_posix(): f for f in STATIC.rglob("*") if f.is_file()}


@lru_cache(maxsize=256)
def _read(file: Path, _modified_at: int, compress: bool) -> tuple[bytes, str]:
    """With its ETag. Every reply shares these bytes, so a slow reader holds no copy."""
    content = gzip.compress(file.read_bytes(), 6, mtime=0) if compress else file.read_bytes()
    return content, f'"{hashlib.sha256(content).hexdigest()[:32]}"'


def _policy(host: str) -> str:
    # Before iOS 15.4, 'self' does not cover a WebSocket.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data: blob:; "
        "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'; manifest-src 'self' data:; media-src blob:"
    )
