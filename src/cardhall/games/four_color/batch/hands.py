"""One seat's cards: what leaves its hand, and what the tables say of the rest."""

from cardhall.games.four_color.batch.compiler import compiled
from cardhall.games.four_color.batch.layout import Record


@compiled
def change_hand(seat: Record, tables: Record, card: int, change: int) -> None:
    """Adds copies of a card, or takes them away. Nothing else may write to `hand`."""
    face = tables.faces[card]
    before = seat.rows[face.block]
    after = before + change * face.step
    seat.rows[face.block] = after
    seat.hand[card] += change
    seat.held += change
    seat.kans += tables.kans[after] - tables.kans[before]
    elsewhere = seat.unfinished & ~(1 << face.block)
    seat.unfinished = elsewhere | tables.has_loose[after] << face.block


@compiled
def expose_alike(seat: Record, tables: Record, card: int, count: int, pile: int) -> None:
    """Moves up to `count` cards that count as `card` from the hand to a pile, the lowest first."""
    face = tables.faces[card]
    for alike in range(face.first_alike, face.last_alike + 1):
        moved = min(count, seat.hand[alike])
        change_hand(seat, tables, alike, -moved)
        seat.piles[pile, alike] += moved
        count -= moved


@compiled
def score_meld(seat: Record, meld: Record) -> None:
    seat.points += meld.points
    seat.side_points += meld.side_points


@compiled
def moves_of(seat: Record, tables: Record, block: int) -> Record:
    """What the seat may do with its cards of one block."""
    row = seat.rows[block]
    spare_kans = seat.kans - seat.owed
    return tables.moves[max(0, tables.kans[row] - spare_kans), row]
