"""Answers `HEAD` wherever `GET` is answered, for uptime monitors and link previews."""

from litestar.types import ASGIApp, Receive, Scope, Send


def with_head_requests(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        # Not for an event stream, which would never end.
        if scope.get("method") == "HEAD" and "/realtime" not in scope["path"]:
            # On a copy: uvicorn leaves out the body as long as its own scope says HEAD.
            scope = scope | {"method": "GET"}  # type: ignore[assignment]
        await app(scope, receive, send)

    return answer
