"""`cardhall play`."""

import re
from contextlib import suppress
from typing import Annotated

import typer

from cardhall.cli.failure import fail, stop_signals_as_interrupts
from cardhall.engine.errors import CardhallError

_LINK = re.compile(r"(https?://[^/?#@\s]{1,300})/t/([\w-]{1,100})([/?#].*)?", re.ASCII)
_ADVICE = {
    "password_required": "The table has a password. Give it with --password.",
    "not_member": (
        "This is a circle's table, which only members may see and whose rounds go in their ledger."
        " It takes no outside bot. Make a table outside the circle, and give that link."
    ),
    "invitation_required": "This server takes a bot only at an open table, outside any circle.",
    "sign_ups_closed": "This server is not taking new players, or bots.",
}


def play(
    link: Annotated[
        str, typer.Argument(metavar="TABLE_LINK", help="As in the table's invitation.")
    ],
    bot: Annotated[str, typer.Option(help="module:factory, easy, normal or hard.")],
    name: Annotated[str | None, typer.Option(help="What the table calls the bot.")] = None,
    password: Annotated[
        str | None, typer.Option(envvar="CARDHALL_TABLE_PASSWORD", help="The table's.")
    ] = None,
) -> None:
    """Seat an arena bot at a live table, once the table's owner accepts it."""
    from httpx import InvalidURL

    from cardhall.arena.bot_loader import factory_of
    from cardhall.cli.play.client import Refused, TableClient, Unreachable
    from cardhall.cli.play.player import play_seat

    if not (parts := _LINK.fullmatch(link.strip())):
        fail("That is not a table's link, which looks like https://cards.example/t/5f3a9c.")
    try:
        table = TableClient(parts[1], parts[2], typer.echo)
        # Without the bot's arguments, which may be its author's own business.
        bot_id = table.sign_in(name or bot.partition(",")[0][:100])
    except (Unreachable, InvalidURL) as error:
        fail(f"Cannot reach {parts[1]}: {error}")
    except Refused as refusal:
        fail(_ADVICE.get(refusal.code, str(refusal)))
    try:
        with stop_signals_as_interrupts():
            game = table.send_once("POST", f"{table.path}/watch", password=password)["game"]
            typer.echo(play_seat(table, bot_id, factory_of(game, bot), typer.echo))
    except KeyboardInterrupt:
        typer.echo("Leaving the table.")
    except Refused as refusal:
        fail(_ADVICE.get(refusal.code, str(refusal)))
    except Unreachable as error:
        fail(f"The server cannot answer just now: {error}")
    except CardhallError as error:
        fail(str(error))
    finally:
        with suppress(Unreachable):  # Then the server's bot stands in by itself.
            for path in (f"{table.path}/leave", "/auth/logout"):
                with suppress(Refused):
                    table.send_once("POST", path)
