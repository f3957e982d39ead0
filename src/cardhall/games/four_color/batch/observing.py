"""What the seat to act sees, in the numbers of `FourColorEncoder`."""

from typing import Any

from cardhall.games.four_color.batch.compiler import compiled, widen_into
from cardhall.games.four_color.batch.layout import ACTION_COUNT, FACE_COUNT, NONE, PILES, Record
from cardhall.games.four_color.encoder import PHASES

_OFFERED, _REVEALED, _FIRST_SEAT = FACE_COUNT, 2 * FACE_COUNT, 3 * FACE_COUNT
_PILES_SIZE = PILES * FACE_COUNT
_SEAT_SIZE = _PILES_SIZE + 4
_PHASE_COUNT = len(PHASES)


def observation_size(seats: int) -> int:
    return _FIRST_SEAT + seats * _SEAT_SIZE + _PHASE_COUNT + 2


@compiled
def observe(state: Record, tables: Record, numbers: Any) -> None:
    """Fills `numbers`, an array of `observation_size` of `int16`."""
    is_offered = state.card != NONE
    widen_into(numbers, state.seats[state.turn].hand)
    for at in range(_OFFERED, _FIRST_SEAT):
        numbers[at] = 0
    numbers[_OFFERED + max(state.card, 0)] = is_offered
    numbers[_REVEALED + max(state.revealed, 0)] = state.revealed != NONE
    number, at = state.turn, _FIRST_SEAT
    for _ in range(tables.seat_count):
        seat, part = state.seats[number], numbers[at:]
        widen_into(part, seat.piles)
        part[_PILES_SIZE] = seat.held
        part[_PILES_SIZE + 1] = number == state.dealer
        part[_PILES_SIZE + 2] = is_offered & (number == state.offerer)
        part[_PILES_SIZE + 3] = seat.owed
        number, at = 0 if number + 1 == tables.seat_count else number + 1, at + _SEAT_SIZE
    part = numbers[at:]
    for phase in range(_PHASE_COUNT):
        part[phase] = phase == state.phase
    part[_PHASE_COUNT] = is_offered & state.flipped
    part[_PHASE_COUNT + 1] = tables.last_flip - state.top


@compiled
def write_mask(state: Record, mask: Any) -> None:
    for action in range(ACTION_COUNT):
        mask[action] = 0
    for index in range(state.legal_count):
        mask[state.legal[index]] = 1
