"""Whether a hand wins, what it is paid, and who pays whom at the end."""

from cardhall.games.four_color.batch.compiler import compiled
from cardhall.games.four_color.batch.layout import (
    BLOCK_COUNT,
    DEAD_PILE,
    FACE_COUNT,
    NONE,
    OVER,
    Record,
)
from cardhall.games.four_color.batch.table_layout import NO_POINTS

NO_WIN = -(2**31)


@compiled
def wins(seat: Record, tables: Record, card: int) -> bool:
    """With an offered card, or with `NONE` as the hand stands."""
    may_be_loose = 0 if card == NONE else 1 << tables.faces[card].block
    return not seat.unfinished & ~may_be_loose and payment(seat, tables, card) != NO_WIN


@compiled
def is_waiting(seat: Record, tables: Record) -> bool:
    """听牌: some card of the pack would complete the hand."""
    for card in range(FACE_COUNT):
        if tables.faces[card].in_pack and wins(seat, tables, card):
            return True
    return False


@compiled
def payment(seat: Record, tables: Record, card: int) -> int:
    """What each other seat would pay for the best reading, before any bonus, or `NO_WIN`."""
    owed = seat.owed
    if card == NONE:
        points = _best_total(seat, tables, tables.points, owed)
        return _paid_for(tables, seat.points + points, seat.doubled)
    face, best = tables.faces[card], NO_WIN
    row = seat.rows[face.block]
    if seat.pengs >> card & 1:
        points = _best_total(seat, tables, tables.points, owed) + face.kai.points - face.peng.points
        best = _paid_for(tables, seat.points + points, True)
    for way in range(tables.finish_counts[row, face.slot]):
        finish = tables.finishes[row, face.slot, way]
        seat.rows[face.block] = finish.rest
        points = _best_total(seat, tables, tables.points, max(0, owed - finish.is_kai))
        points += seat.points + finish.points
        best = max(best, _paid_for(tables, points, seat.doubled or finish.is_kai))
    seat.rows[face.block] = row
    return best


@compiled
def settle(state: Record, tables: Record, payee: int, each_pays: int) -> None:
    """Ends the round. `payee` is the winner, or a stuck seat that is paid less than nothing."""
    losers, losers_points = 0, 0
    for number in range(tables.seat_count):
        seat = state.seats[number]
        if number != state.winner:
            points = _best_total(seat, tables, tables.side_points, seat.owed)
            state.rewards[number] = seat.side_points + points
            losers += 1
            losers_points += state.rewards[number]
    for number in range(tables.seat_count):
        # A loser collects its own points from each of the rest, and pays each of them theirs.
        side = 0 if number == state.winner else state.rewards[number] * losers - losers_points
        won = each_pays * (tables.seat_count - 1) if number == payee else -each_pays
        state.rewards[number] = won + side
    state.phase, state.legal_count = OVER, 0


@compiled
def bonus(state: Record, tables: Record, seat: Record) -> int:
    """For each copy that the winner owns of the deck's top card."""
    if state.top == tables.pack_size:
        return 0
    card = state.cards[state.top]
    copies = seat.hand[card] + (state.card == card)
    for pile in range(DEAD_PILE):
        copies += seat.piles[pile, card]
    return int(copies * tables.bonus_per_copy)


@compiled
def _paid_for(tables: Record, points: int, big: bool) -> int:
    if points < tables.least_points:
        return NO_WIN
    return int((tables.base + points) * (tables.big_multiplier if big else 1))


@compiled
def _best_total(seat: Record, tables: Record, points: Record, owed: int) -> int:
    """The most of `points` over all the blocks, with exactly `owed` declared 坎 among them."""
    if not owed:
        total = 0
        for block in range(BLOCK_COUNT):
            total += points[0, seat.rows[block]]
        return total
    best = seat.scratch  # By the number of those 坎 in the blocks so far.
    for count in range(owed + 1):
        best[count] = NO_POINTS if count else 0
    for block in range(BLOCK_COUNT):
        row = seat.rows[block]
        for count in range(owed, -1, -1):
            most = NO_POINTS
            for here in range(min(count, tables.kans[row]) + 1):
                most = max(most, best[count - here] + points[here, row])
            best[count] = most
    return int(best[owed])
