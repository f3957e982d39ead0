"""`cardhall score`."""

import json
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import ConfigOption, read_config
from cardhall.engine.errors import CardhallError
from cardhall.engine.extensions import find_scorer
from cardhall.engine.values import Json, to_json

_HAND = (
    "The winner's, as RK, 红帅 or tướng đỏ. "
    "Put each exposed group in brackets, and the lot in quotes."
)


def score(
    hand: Annotated[list[str] | None, typer.Argument(metavar="CARDS...", help=_HAND)] = None,
    card: Annotated[str, typer.Option(help="The offered card that won, if one did.")] = "",
    other: Annotated[
        list[str] | None, typer.Option(help="The next seat's hand, or only its 坎, 开 and 鱼.")
    ] = None,
    rules: Annotated[str | None, typer.Option(help="The name of a rule set.")] = None,
    config: ConfigOption = "{}",
    seats: Annotated[int, typer.Option(min=2, max=4)] = 4,
    bonus_card: Annotated[str, typer.Option(help="The card that a shihu winner turned.")] = "",
    declared: Annotated[
        list[int] | None,
        typer.Option(help="Declared 坎 still held, seat by seat. By default, all."),
    ] = None,
    drawn: Annotated[bool, typer.Option("--drawn", help="Nobody won (流局).")] = False,
    stuck: Annotated[
        bool, typer.Option("--stuck", help="Seat 0 is stuck (相公). Its cards may be left out.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score a round of Four Colour Cards that was played with real cards."""
    if drawn and stuck:
        fail("a round cannot be both drawn and ended by 相公.")
    hands = [" ".join(hand or []), *(other or [])]
    if len(hands) > seats:
        fail(f"{len(hands)} hands do not fit {seats} seats.")
    sheet = {
        "config": read_config(config) | ({"rules": rules.lower()} if rules else {}),
        "hands": hands + [""] * (seats - len(hands)),
        "winner": None if drawn or stuck else 0,
        "stuck": 0 if stuck else None,
        "card": card,
        "bonus_card": bonus_card,
        "declared": declared or [],
    }
    try:
        scored = to_json(find_scorer("four_color")(sheet))
    except CardhallError as error:
        fail(str(error))
    typer.echo(json.dumps(scored) if as_json else "\n".join(_describe(scored)))


def _describe(scored: Json) -> list[str]:
    result, settlement, lines = scored["result"], scored["settlement"], []
    terms = scored["terms"]
    big = f" wins big ({terms['big']})" if "big" in terms else " wins big"
    for seat, hand in enumerate(settlement["hands"]):
        won = seat == result["winner"]
        outcome = (big if result["big"] else " wins") * won
        outcome += " is stuck (相公)" * (seat == settlement["stuck_seat"])
        lines.append(f"Seat {seat}{outcome}: {result['deltas'][seat]:+}")
        lines += [
            f"  {terms.get(group['kind'], group['kind']):9}"
            f"{' '.join(group['cards']):15}{group['points']:3}"
            for group in hand["groups"]
            if won or group["points"]
        ]
        if won:
            points = f"{hand['points']} {terms.get('points', 'points')}"
            lines.append(f"  {_working(settlement, points)} from each")
    return lines + [
        "Seat {payer} pays seat {payee} {points}".format(**t) for t in scored["transfers"]
    ]


def _working(settlement: Json, points: str) -> str:
    base, bonus, multiplier = (settlement[name] for name in ("base", "bonus", "multiplier"))
    total = points + f" + {bonus} bonus" * bool(bonus) + f" {'+-'[base < 0]} {abs(base)}"
    return (
        f"({total}) × {multiplier}" if multiplier > 1 else total
    ) + f" = {settlement['payment']}"
