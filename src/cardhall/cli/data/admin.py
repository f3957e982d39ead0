"""`cardhall admin`."""

import time
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardhall.accounts.permits import ByHost
from cardhall.cli.data.ownership import keeping_owner
from cardhall.cli.failure import fail
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder

if TYPE_CHECKING:
    from cardhall.accounts.model import Member
    from cardhall.api.services import Services

admin = typer.Typer(no_args_is_help=True, help="Say who the admins are. The server may be running.")

MOST_GUESTS_OFFERED = 10

Name = Annotated[str, typer.Argument(help="The name that the account signs in with.")]


@admin.command()
def add(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Make an account an admin. If there is none of that name, offer a guest, or make one."""

    run_beside_server(partial(make_admin, name=name), data, database_url, may_create=True)


async def make_admin(services: "Services", name: str) -> None:
    if member := await services.users.find_account(name.strip()):
        typer.echo(f"The account was made on {_day(member.created_at)}, and keeps its password.")
    else:
        checked = checked_name(name)
        guest = await _choose_guest(services, checked)
        if guest is None:
            typer.echo(f"No account is named {name!r}, so one will be made.")
        username = guest.user.username if guest else checked
        password_hash = await _ask_password(services)
        guest = guest or await services.users.add_guest(ByHost(), username)
        member = await services.users.register(ByHost(), guest.user.id, username, password_hash)
    await services.users.set_standing(ByHost(), member.user.id, is_admin=True, banned=False)
    typer.echo(f"{member.user.username} is an admin. Sign in, and open /admin.")


@admin.command()
def remove(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Make an admin an ordinary account again."""

    async def demote(services: "Services") -> None:
        member = await _account(services, name)
        await services.users.set_standing(ByHost(), member.user.id, is_admin=False)
        typer.echo(f"{member.user.username} is not an admin.")

    run_beside_server(demote, data, database_url)


@admin.command("list")
def list_admins(data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Print the admins' names."""

    async def show(services: "Services") -> None:
        names = [member.user.username for member in await services.users.admins()]
        typer.echo("\n".join(names) or "There is no admin.", err=not names)

    run_beside_server(show, data, database_url)


@admin.command()
def password(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Give any account a new password, and sign its devices out."""

    async def reset(services: "Services") -> None:
        user = (await _account(services, name)).user
        await services.users.set_password(ByHost(), user.id, await _ask_password(services))
        typer.echo(f"{user.username} has the new password.")

    run_beside_server(reset, data, database_url)


async def _choose_guest(services: "Services", name: str) -> "Member | None":
    """Anyone can take any name as a guest, so each is described, and there is no default."""
    guests = (await services.users.guests_named(name))[:MOST_GUESTS_OFFERED]
    for guest in guests:
        tables = len(await services.tables.table_ids_of(guest.user.id))
        typer.echo(
            f"A guest named {guest.user.username!r} came on {_day(guest.created_at)}, "
            f"was last seen on {_day(guest.seen_at)}, and has been at {tables} tables."
        )
        question = "Make this guest the admin, with their history and signed-in devices?"
        if typer.confirm(question, default=None):
            return guest
    return None


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))


async def _account(services: "Services", name: str) -> "Member":
    return await services.users.find_account(name.strip()) or fail(f"no account is named {name!r}.")


async def _ask_password(services: "Services") -> str:
    """Gives its hash."""
    from cardhall.api.http.account_bodies import PasswordBody

    given = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    body = {"old_password": "", "new_password": given}
    _checked(body, PasswordBody, "a password has 8 to 200 characters")
    return await services.passwords.hash(given)


def checked_name(name: str) -> str:
    from cardhall.api.http.account_bodies import NameBody

    return str(_checked({"username": name}, NameBody, "a name has 1 to 100 characters").username)


def _checked(value: object, shape: Any, rule: str) -> Any:
    """As the server would accept it."""
    import msgspec

    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        fail(f"{rule}: {error}.")


def run_beside_server(
    job: Callable[["Services"], Coroutine[object, object, None]],
    data: Path | None,
    url: str | None,
    *,
    may_create: bool = False,
) -> None:
    import asyncio

    from cardhall.api.services import Options, Services
    from cardhall.cli.data import storage
    from cardhall.common.clock import SystemClock
    from cardhall.common.refusals import Refusal
    from cardhall.common.store_errors import StoreUnavailable

    folder = data_folder(data)
    with (
        keeping_owner(folder),
        storage.beside_server(folder, url, may_create=may_create) as database,
    ):
        try:
            asyncio.run(job(Services(database, SystemClock(), Options())))
        except (Refusal, StoreUnavailable) as error:
            fail(str(error))
