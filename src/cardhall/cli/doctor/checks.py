"""All the checks, in the order in which a player meets what they check."""

from collections.abc import Callable, Iterator

import httpx

from cardhall.cli.doctor import play, reach
from cardhall.cli.doctor.findings import Failure, Finding
from cardhall.cli.doctor.visitor import NoReply, Visitor
from cardhall.cli.failure import fail

CHECKS: dict[str, Callable[[Visitor], Finding]] = {
    "name": reach.check_name,
    "connection": reach.check_connection,
    "certificate": reach.check_certificate,
    "page": reach.check_page,
    "offline play": reach.check_offline_copy,
    "database": reach.check_health,
    "sign-in": play.check_sign_in,
    "WebSocket": play.check_websocket,
    "event stream": play.check_event_stream,
    "upload size": play.check_upload,
    "invitations": play.check_invitations,
    "client addresses": play.check_client_address,
}


def examine(origin: str) -> Iterator[tuple[str, Finding]]:
    """It stops at the first failure."""
    try:
        visitor = Visitor(origin, httpx.create_ssl_context())
    except OSError as error:
        fail(f"cannot read the certificates that SSL_CERT_FILE names: {error}.")
    for name, check in CHECKS.items():
        try:
            yield name, check(visitor)
        except Failure as failure:
            yield name, failure.finding
            return
        except NoReply as error:
            fix = "Check the address's http:// or https://, and read the proxy's log."
            yield name, Failure(f"A request got no proper reply: {error}.", fix).finding
            return
