"""`cardhall arena`."""

import json
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import ConfigOption, read_config
from cardhall.cli.progress import progress_bar
from cardhall.engine.errors import CardhallError
from cardhall.engine.match import Match
from cardhall.engine.values import Json

_BOTS = (
    "easy, normal, hard, or module:factory for your own. The last one fills the seats that are"
    " left. By default: hard normal."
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
    from cardhall.arena.bot_loader import factory_of
    from cardhall.arena.duplicate_deal import Contest
    from cardhall.arena.standings import Standing, play_deals

    rules = read_config(config)
    try:
        seats = Match(game, rules, seats).seats
        contest = Contest(
            game, rules, seats, _bots_by_seat(bots or ["hard", "normal"], seats), seed
        )
        standings = {name: Standing(name) for name in contest.bots}
        for name in standings:
            factory_of(game, name)
        with progress_bar("Deals") as show:
            for done, results in enumerate(play_deals(contest, deals, jobs), 1):
                show("Deals", done, deals)
                for standing in standings.values():
                    standing.add_deal(results)
    except CardhallError as error:
        fail(str(error))
    report = {"game": game, "config": rules, "seats": seats, "deals": deals, "seed": seed}
    report["bots"] = [standing.report() for standing in standings.values()]
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _print_table(report)


def _bots_by_seat(bots: list[str], seats: int) -> tuple[str, ...]:
    if 1 < seats < len(bots):
        fail(f"{len(bots)} bots do not fit {seats} seats.")
    return (*bots, *bots[-1:] * (seats - len(bots)))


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
