"""Serves the built web client."""

import asyncio
import gzip
import mimetypes
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.params import FromPath

from cardhall.tables.refusals import NotFound

STATIC = Path(__file__).with_name("static")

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
    is_asset = file.parent == STATIC / "assets"
    headers = {
        # Vite names each asset by its content.
        "Cache-Control": "max-age=31536000, immutable" if is_asset else "no-cache",
        "Content-Security-Policy": _policy(request.headers.get("host", "")),
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        content = _compressed(file, file.stat().st_mtime_ns)
    else:
        content = file.read_bytes()
    media_type = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    return Response(content, headers=headers, media_type=media_type or "application/octet-stream")


def _find(name: str) -> Path:
    if name.split("/")[0] == "api":
        raise NotFound("not_found", "There is no such route.")
    # Looked up among the files that exist, so that no path from outside reaches the disk.
    files = {f.relative_to(STATIC).as_posix(): f for f in STATIC.rglob("*") if f.is_file()}
    if "index.html" not in files:
        raise NotFound("not_found", "The web client has not been built. Run `make run`.")
    if name in files:
        return files[name]
    if Path(name).suffix:
        raise NotFound("not_found", "There is no such file.")
    return files["index.html"]  # The client has routes of its own.


@lru_cache(maxsize=128)
def _compressed(file: Path, _modified_at: int) -> bytes:
    return gzip.compress(file.read_bytes())


def _policy(host: str) -> str:
    # Before iOS 15.4, 'self' does not cover a WebSocket.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data: blob:; "
        "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    )
