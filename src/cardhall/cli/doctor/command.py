"""`cardhall doctor`."""

from typing import Annotated
from urllib.parse import urlsplit

import typer

from cardhall.cli.doctor.findings import describe, has_failure
from cardhall.cli.failure import fail
from cardhall.cli.server.network import origin_of

MOST_URL_CHARACTERS = 2000


def doctor(
    url: Annotated[str, typer.Argument(help="The address that players open, or a table's link.")],
) -> None:
    """Check that people can play at an address. It makes no guest and no table."""
    from cardhall.cli.doctor.checks import examine

    findings = []
    for finding in examine(origin := _origin_in(url.strip())):
        typer.echo(describe(*finding))
        findings.append(finding)
    if has_failure(findings):
        fail(f"people cannot play at {origin}.")
    typer.echo(f"People can play at {origin}.")


def _origin_in(url: str) -> str:
    if len(url) > MOST_URL_CHARACTERS:
        fail(f"the address is longer than {MOST_URL_CHARACTERS} characters.")
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError as error:
        fail(f"that is not an address: {error}.")
    return origin_of(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", "the address")
