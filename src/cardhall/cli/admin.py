"""`cardhall admin`."""

import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder

if TYPE_CHECKING:
    from cardhall.api.services import Services
    from cardhall.store.users import Member

admin = typer.Typer(no_args_is_help=True, help="Say who the admins are. The server may be running.")

Name = Annotated[str, typer.Argument(help="The name that the account signs in with.")]


@admin.command()
def add(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Make an account an admin. If there is none of that name, make it."""

    async def promote(services: "Services") -> None:
        if member := await services.users.find_account(name.strip()):
            made = time.strftime("%Y-%m-%d", time.localtime(member.created_at))
            typer.echo(f"The account was made on {made}, and keeps its password.")
        else:
            typer.echo(f"No account is named {name!r}, so one will be made.")
            username, password_hash = await _ask_password(services, name)
            guest = await services.users.add_guest(username)
            member = await services.users.update(guest.user.id, username, password_hash)
        await services.users.set_standing(member.user.id, is_admin=True, banned=False)
        typer.echo(f"{member.user.username} is an admin. Sign in, and open /admin.")

    _run(promote, data, database_url, may_create=True)


@admin.command()
def remove(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Make an admin an ordinary account again."""

    async def demote(services: "Services") -> None:
        member = await _account(services, name)
        await services.users.set_standing(member.user.id, is_admin=False)
        typer.echo(f"{member.user.username} is not an admin.")

    _run(demote, data, database_url)


@admin.command("list")
def list_admins(data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Print the admins' names."""

    async def show(services: "Services") -> None:
        names = [member.user.username for member in await services.users.admins()]
        typer.echo("\n".join(names) or "There is no admin.", err=not names)

    _run(show, data, database_url)


@admin.command()
def password(name: Name, data: DataOption = None, database_url: DatabaseUrlOption = None) -> None:
    """Give any account a new password, and sign its devices out."""

    async def reset(services: "Services") -> None:
        user = (await _account(services, name)).user
        await services.users.update(user.id, *await _ask_password(services, user.username))
        await services.tokens.revoke_all(user.id)
        typer.echo(f"{user.username} has the new password.")

    _run(reset, data, database_url)


async def _account(services: "Services", name: str) -> "Member":
    return await services.users.find_account(name.strip()) or fail(f"no account is named {name!r}.")


async def _ask_password(services: "Services", name: str) -> tuple[str, str]:
    """The name and the password's hash, if the server would accept them."""
    import msgspec

    from cardhall.api.bodies import RegisterBody

    given = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    try:
        body = msgspec.convert({"username": name, "password": given}, RegisterBody)
    except (msgspec.ValidationError, UnicodeError) as error:
        fail(f"a name has 1 to 100 characters, and a password 8 to 200: {error}.")
    return body.username, await services.heavy.hash_password(body.password)


def _run(
    job: Callable[["Services"], Coroutine[object, object, None]],
    data: Path | None,
    url: str | None,
    *,
    may_create: bool = False,
) -> None:
    import asyncio

    from cardhall.api.services import Options, Services
    from cardhall.cli import storage
    from cardhall.tables.ports import StoreUnavailable, SystemClock
    from cardhall.tables.refusals import Refusal

    with storage.beside_server(data_folder(data), url, may_create=may_create) as database:
        try:
            asyncio.run(job(Services(database, SystemClock(), Options())))
        except (Refusal, StoreUnavailable) as error:
            fail(str(error))
