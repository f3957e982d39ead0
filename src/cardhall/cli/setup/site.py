"""The steps that work on the server itself."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

import httpx
import typer

from cardhall.accounts.model import SignUps
from cardhall.accounts.moderation import random_password
from cardhall.accounts.permits import ByHost
from cardhall.cli.data.admin import make_admin
from cardhall.cli.doctor.checks import examine
from cardhall.cli.doctor.findings import describe, has_failure
from cardhall.cli.failure import fail, warn

if TYPE_CHECKING:
    from cardhall.api.services import Services

START_SECONDS = 120
"""A first start may have a large database to upgrade."""
CERTIFICATE_SECONDS = 90
DEFAULT_ADMIN = "admin"


def await_server(port: int, log: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        while time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                if http.get("/api/health").is_success:
                    return
            time.sleep(0.2)
    fail(f"the server has not started. Its log says why: {log}")


async def set_sign_ups(services: "Services", sign_ups: SignUps, *, unless_chosen: bool) -> None:
    if not (unless_chosen and await services.site.chosen_sign_ups()):
        await services.site.set_sign_ups(ByHost(), sign_ups)


async def ensure_admin(services: "Services", name: str | None, *, may_ask: bool) -> None:
    if admins := await services.users.admins():
        typer.echo(f"{admins[0].user.username} is an admin already.")
    elif may_ask:
        await make_admin(services, name or typer.prompt("Your name, for the admin's account"))
    elif await services.users.find_account(name := name or DEFAULT_ADMIN):
        # Anyone could have registered that name.
        warn(f"an account is named {name!r}. If it is yours, run: cardhall admin add NAME")
    else:
        password, users = random_password(), services.users
        password_hash = await services.passwords.hash(password)
        user = (await users.add_guest(ByHost(), name)).user
        await users.register(ByHost(), user.id, name, password_hash)
        await users.set_standing(ByHost(), user.id, is_admin=True)
        typer.echo(f"The admin is {name}, with the password {password}. Write it down.")


def check_address(url: str) -> None:
    """A new name or certificate takes a while, so a failure is tried again."""
    deadline = time.monotonic() + (CERTIFICATE_SECONDS if url.startswith("https:") else 0)
    while has_failure(findings := list(examine(url))) and time.monotonic() < deadline:
        time.sleep(2)
    for check, finding in findings:
        if finding.verdict != "ok":
            typer.echo(describe(check, finding))
    if has_failure(findings):
        fail(f"the server runs, but {url} does not work yet. Check again with `cardhall doctor`.")
