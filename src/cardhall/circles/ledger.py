"""A circle's ledger: every round that its members have played, and what those add up to."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from cardhall.circles import changes
from cardhall.circles.model import Circle, Member
from cardhall.common.refusals import Conflict, Invalid
from cardhall.common.user import User

EVENING_GAP_SECONDS = 6 * 3600
"""A longer break between two rounds begins a new evening, whatever the members' time zones."""
MOST_CHART_POINTS = 200

Period = Literal["evening", "season", "all"]


class NewScore(Struct, frozen=True):
    user_id: str
    points: int
    won: bool
    bot_played: bool = False


class NewRound(Struct, frozen=True, kw_only=True):
    game: str
    rules: str
    scores: Sequence[NewScore]
    table_id: str | None = None
    round_number: int | None = None
    event_count: int | None = None
    entered_by: str | None = None
    request_id: str | None = None


class Score(Struct, frozen=True):
    user: User
    points: int
    won: bool
    bot_played: bool


class Entry(Struct, frozen=True, kw_only=True):
    number: int
    season: int
    evening: int
    played_at: float
    game: str
    rules: str
    scores: list[Score]
    table_id: str | None
    """With `round_number`, where its replay is."""
    round_number: int | None
    event_count: int | None
    entered_by: User | None
    """Null for a round that was played at a table."""
    replaces: int | None
    voided_by: User | None
    """A round that has been voided or corrected stays here, and no longer counts."""
    voided_at: float | None


class Selection(Struct, frozen=True, kw_only=True):
    """A field that is null leaves out no round."""

    game: str | None = None
    rules: str | None = None
    season: int | None = None
    evening: int | None = None


class Totals(Struct, frozen=True):
    rules: str
    rounds: int
    wins: int
    points: int
    bot_rounds: int


class Standing(Struct, frozen=True):
    user: User
    rounds: int
    wins: int
    points: int
    bot_rounds: int
    by_rules: list[Totals]
    """Rule sets pay on different scales, so this shows what `points` is made of."""


class ChartPoint(Struct, frozen=True):
    number: int
    """Of a round in an evening's chart, and otherwise of an evening."""
    at: float
    totals: dict[str, int]
    """The running total of each user who has played by then."""


class Records(Struct, frozen=True):
    biggest_win: Entry | None
    biggest_loss: Entry | None
    quickest_win: Entry | None


class Played(Struct, frozen=True):
    """A rule set of a game, which has rounds in the ledger."""

    game: str
    rules: str


class Overview(Struct, frozen=True):
    selection: Selection
    played: list[Played]
    """In the selected period, with the most recently played first."""
    last_evening: int | None
    chart: list[ChartPoint]
    records: Records


def standings(rows: Iterable[tuple[User, Totals]]) -> list[Standing]:
    by_user: dict[User, list[Totals]] = {}
    for user, totals in rows:
        by_user.setdefault(user, []).append(totals)
    found = [
        Standing(
            user,
            rounds=sum(each.rounds for each in parts),
            wins=sum(each.wins for each in parts),
            points=sum(each.points for each in parts),
            bot_rounds=sum(each.bot_rounds for each in parts),
            by_rules=sorted(parts, key=lambda each: each.rules),
        )
        for user, parts in by_user.items()
    ]
    return sorted(found, key=lambda each: (-each.points, -each.wins, each.user.id))


def running_totals(rows: Sequence[tuple[int, float, str, int]]) -> list[ChartPoint]:
    """From each number, time, user and points, in order. A long chart keeps every nth point."""
    stride = -(-len({row[0] for row in rows}) // MOST_CHART_POINTS)
    totals: dict[str, int] = {}
    chart = []
    for index, (number, group) in enumerate(groupby(rows, lambda row: row[0]), 1):
        latest = 0.0
        for _, at, user_id, points in group:
            totals[user_id], latest = totals.get(user_id, 0) + points, max(latest, at)
        if index % stride == 0 or number == rows[-1][0]:
            chart.append(ChartPoint(number, latest, dict(totals)))
    return chart


def require_valid_scores(
    circle: Circle, scores: Sequence[NewScore], replaced: Entry | None
) -> None:
    user_ids = [score.user_id for score in scores]
    if len(set(user_ids)) != len(user_ids):
        raise Invalid("invalid_request", "One person has two scores.")
    # Someone who played the original may have deleted their account since.
    played_it = {score.user.id for score in replaced.scores} if replaced else set()
    for user_id in set(user_ids) - played_it:
        circle.member(user_id, even_if_left=replaced is not None)
    # The bots of a round at a table have no scores here, so its people's need not cancel out.
    expected = sum(score.points for score in replaced.scores) if replaced else 0
    if (total := sum(score.points for score in scores)) not in (0, expected):
        raise Invalid("unbalanced_scores", f"The score changes add up to {total}, and not to 0.")


def require_may_void(by: Member, entry: Entry) -> None:
    if not (entry.entered_by and entry.entered_by.id == by.user.id):
        changes.require_role(by, "co_owner")
    if entry.voided_at is not None:
        raise Conflict("already_voided", "That round has been voided or corrected already.")
