"""What is kept beside a ledger's rounds, so that no page has to read them all.

Writing a round adds to these. The queries here work them out afresh, for the audit.
"""

from collections.abc import Iterator

from sqlalchemy import case, func, literal, select

from cardhall.store.db.schema import ledger_rounds, ledger_scores
from cardhall.store.tables.load import AnySelect

SUMS = ("rounds", "wins", "points", "bot_rounds")
WHOLE_SEASON = 2**30
CHART_WIDTHS = (4, 16, 64)
SPAN_WIDTHS = (*CHART_WIDTHS, WHOLE_SEASON)
"""The numbers of evenings over which `ledger_spans` has sums."""

_ROUNDS, _SCORES = ledger_rounds.c, ledger_scores.c
_RULE_SET = _ROUNDS.circle_id, _ROUNDS.season, _ROUNDS.game, _ROUNDS.rules
_COUNTED = select().join_from(ledger_rounds, ledger_scores).where(_ROUNDS.voided_at.is_(None))
_ADDED = (
    func.count().label("rounds"),
    func.count(case((_SCORES.won, 1))).label("wins"),
    func.sum(_SCORES.points).label("points"),
    func.count(case((_SCORES.bot_played, 1))).label("bot_rounds"),
)
_RANKS = {
    "biggest_win": (-_SCORES.points, _SCORES.points > 0),
    "biggest_loss": (_SCORES.points, _SCORES.points < 0),
    "quickest_win": (_ROUNDS.event_count, _SCORES.won & (_ROUNDS.event_count > 0)),
}
"""For each of the `Records`, a score's rank and whether it has one."""


def totals_of_rounds() -> AnySelect:
    key = _ROUNDS.circle_id, _ROUNDS.evening, *_RULE_SET[1:], _SCORES.user_id
    return _COUNTED.add_columns(*key, *_ADDED).group_by(*key)


def spans_of_rounds(width: int) -> AnySelect:
    span = (_ROUNDS.evening // width).label("span")
    key = *_RULE_SET, span, _SCORES.user_id
    return _COUNTED.add_columns(*key, literal(width).label("width"), *_ADDED).group_by(*key)


def records_of_rounds() -> Iterator[AnySelect]:
    """One query for each kind. A seat that a bot helped sets no record."""
    key = *_RULE_SET, _ROUNDS.number
    for kind, (rank, has_one) in _RANKS.items():
        columns = *key, literal(kind).label("kind"), func.min(rank).label("rank")
        yield _COUNTED.add_columns(*columns).where(has_one, ~_SCORES.bot_played).group_by(*key)
