"""`cardhall arena`."""

import json
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import ConfigOption, read_config
from cardhall.cli.progress import progress_bar
from cardhall.engine.errors import CardhallError
from cardhall.engine.values import Json

_BOTS = (
    "easy, normal, hard, or module:factory for your own, with any arguments as"
    " module:factory,name=value. The last one fills the seats that are left."
    " By default: hard normal."
)


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Such as four_color.")],
    bots: Annotated[list[str] | None, typer.Argument(metavar="[BOT]...", help=_BOTS)] = None,
    deals: Annotated[int, typer.Option(min=1, help="Each is played once a rotation.")] = 1000,
    seed: Annotated[str, typer.Option(help="Tune on one seed, and report on another.")] = "0",
    config: ConfigOption = "{}",
    seats: Annotated[int | None, typer.Option(min=1, help="By default, the game's.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play bots against each other on duplicate deals, with every rotation of the seats."""
    from cardhall.arena import run

    rules = read_config(config)
    try:
        with progress_bar("Deals") as show:
            report = run(
                game,
                bots or ["hard", "normal"],
                deals=deals,
                seed=seed,
                config=rules,
                seats=seats,
                jobs=jobs,
                progress=lambda done: show("Deals", done, deals),
            )
    except CardhallError as error:
        fail(str(error))
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _print_table(report)


def _print_table(report: Json) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    rows = [
        _cells(bot, any(each["cost"] is not None for each in report["bots"]))
        for bot in report["bots"]
    ]
    title = f"{report['game']}: {report['deals']:,} deals, seed {report['seed']}"
    columns = (
        Column(name, justify="left" if name == "Bot" else "right", overflow="fold")
        for name in rows[0]
    )
    table = Table(*columns, title=Text(title), box=box.SIMPLE, pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row.values()))
    Console(color_system=None).print(table)


def _cells(bot: Json, with_cost: bool) -> dict[str, str]:
    margin = f" ± {bot['interval'][1] - bot['points']:.2f}" if bot["interval"] else ""
    cells = {"Bot": bot["bot"], "Points a round\n(95%)": f"{bot['points']:+.2f}{margin}"}
    for name, rate in bot["rates"].items():
        cells[name.replace("_", " ").capitalize()] = f"{rate:.1%}"
    if with_cost:
        cells["Cost of\na win"] = "" if bot["cost"] is None else f"{bot['cost']:.2f}"
    return cells | {
        "Decision ms\nmean, worst": "{mean:.2f}, {max:.0f}".format(**bot["decision_ms"])
    }
