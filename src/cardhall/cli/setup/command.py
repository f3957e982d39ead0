"""`cardhall setup`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from cardhall.cli.data.admin import checked_name
from cardhall.cli.failure import fail, warn
from cardhall.cli.options import DatabaseUrlOption, DataOption
from cardhall.cli.output import escaped, unescaped
from cardhall.cli.server.banner import qr_code_lines
from cardhall.cli.setup.machine import Machine
from cardhall.cli.setup.steps import describe
from cardhall.cli.setup.ways import DESCRIPTIONS, Way, checked_domain, earlier_choice


class SignUpsChoice(StrEnum):
    OPEN = "open"
    INVITED = "invited"
    CLOSED = "closed"


def setup(
    way: Annotated[Way | None, typer.Option(help="How players reach the server.")] = None,
    domain: Annotated[str | None, typer.Option(help="Such as cards.example.org.")] = None,
    address: Annotated[str | None, typer.Option(help="This computer's address at home.")] = None,
    admin: Annotated[str | None, typer.Option(help="The first admin's name.")] = None,
    sign_ups: Annotated[
        SignUpsChoice | None,
        typer.Option(help="Who may join.", show_default="on the internet, invited"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(envvar="CARDHALL_PORT", min=1, max=65535, show_default="8090")
    ] = None,
    data: DataOption = None,
    database_url: DatabaseUrlOption = None,
    service: Annotated[bool, typer.Option(help="Keep the server running as a service.")] = True,
    check: Annotated[bool, typer.Option(help="End by checking the address.")] = True,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing, and take the defaults.")] = False,
    only_print: Annotated[
        bool, typer.Option("--print", help="Show the files and commands, and change nothing.")
    ] = False,
) -> None:
    """Set up a server that stays, at an address that the family can reach."""
    from cardhall.cli.setup.plan import Answers, plan_for

    machine = Machine.current()
    way, domain = _settled_way(machine, way, domain, may_ask=not yes)
    answers = Answers(
        way=way,
        domain=domain,
        address=address,
        port=port,
        data=data,
        database_url=database_url,
        sign_ups=sign_ups.value if sign_ups else None,
        admin=None if admin is None else checked_name(admin),
        may_ask=not yes,
        wants_service=service,
        wants_check=check,
    )
    try:
        plan = plan_for(machine, answers)
        typer.echo(f"To serve Cardhall at {plan.route.public_url}, setup will:\n")
        typer.echo(describe(plan.steps) + "\n")
        for obstacle in plan.obstacles:
            warn(obstacle)
        if only_print:
            return
        if plan.obstacles or not (yes or typer.confirm("Go ahead?", default=True)):
            fail("nothing has been changed.")
        for number, step in enumerate(plan.steps, 1):
            typer.echo(f"[{number}/{len(plan.steps)}] {step.heading}")
            step.perform()
    except (OSError, UnicodeError) as error:
        fail(f"setup stopped: {error}. It is safe to run it again.")
    _print_address(plan.route.public_url, is_running=service)
    typer.echo("Sign in there as the admin, make a table, and send its link to the family.")
    typer.echo(plan.route.advice)


def _settled_way(
    machine: Machine, way: Way | None, domain: str | None, *, may_ask: bool
) -> tuple[Way, str]:
    """What was chosen last time is the default, so that running setup again moves nothing."""
    earlier_url = machine.saved_settings().public_url
    earlier_way, earlier_domain = earlier_choice(machine, earlier_url)
    way = way or (Way.DOMAIN if domain else _ask_way(earlier_way) if may_ask else earlier_way)
    if way is None:
        fail(f"setup did not make the address {earlier_url}. To replace it, give --way.")
    if way != Way.DOMAIN:
        return (way, "") if not domain else fail("--domain goes only with --way domain.")
    if not domain and may_ask:
        domain = typer.prompt("The domain name that points at this server", earlier_domain or None)
    if not (domain := domain or earlier_domain):
        fail("--way domain needs --domain, such as --domain cards.example.org.")
    return way, checked_domain(domain)


def _ask_way(usual: Way | None) -> Way:
    typer.echo("Where are the players?")
    ways = dict(zip("123", DESCRIPTIONS, strict=True))
    for number, way in ways.items():
        typer.echo(f"  {number}. {DESCRIPTIONS[way]}")
    default = next((number for number, way in ways.items() if way == usual), None)
    while (answer := typer.prompt("Choose 1, 2 or 3", default).strip()) not in ways:
        typer.echo(f"{answer!r} is not one of them.")
    return ways[answer]


def _print_address(url: str, *, is_running: bool) -> None:
    url = escaped(url)
    state = "Cardhall is running at" if is_running else "Start `cardhall serve`, and open"
    typer.echo("\n".join(["", f"{state} {url}", *qr_code_lines(url)]), unescaped(sys.stdout))
