"""Shuffling, and the start of a round."""

import numpy as np

from cardhall.games.four_color.batch.compiler import clear_record, compiled
from cardhall.games.four_color.batch.hands import change_hand, expose_alike, score_meld
from cardhall.games.four_color.batch.layout import (
    BLOCK_COUNT,
    FACE_COUNT,
    KAI_PILE,
    NONE,
    Record,
)
from cardhall.games.four_color.batch.legal import ask_to_declare, ask_to_discard
from cardhall.games.four_color.rules.cards import COPIES
from cardhall.games.four_color.rules.config import HAND_SIZE


@compiled
def below(source: Record, count: int) -> int:
    """From 0 to `count` - 1, by SplitMix64 on the field `random` of any record."""
    source.random += np.uint64(0x9E3779B97F4A7C15)
    bits = source.random
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(32)) * count >> 32)


@compiled
def shuffle(state: Record, tables: Record) -> None:
    """Draws the round's `cards` and `dealer`, from its `random` alone."""
    for place in range(tables.pack_size):
        other = below(state, place + 1)
        state.cards[place] = state.cards[other]
        state.cards[other] = tables.pack[place]
    if tables.dealer != NONE:
        state.dealer = tables.dealer
    elif tables.flipper != NONE:
        extra = tables.faces[state.cards[tables.seat_count * HAND_SIZE]]
        state.dealer = (tables.flipper + extra.picks_dealer) % tables.seat_count
    else:
        state.dealer = below(state, tables.seat_count)


@compiled
def start(state: Record, tables: Record) -> None:
    """Starts the round that its `cards` and `dealer` give."""
    dealt = tables.seat_count * HAND_SIZE
    extra = state.cards[dealt]
    for number in range(tables.seat_count):
        seat = state.seats[number]
        clear_record(seat)
        for block in range(BLOCK_COUNT):
            seat.rows[block] = tables.first_rows[block]
        for place in range(number * HAND_SIZE, (number + 1) * HAND_SIZE):
            change_hand(seat, tables, state.cards[place], 1)
        change_hand(seat, tables, extra, number == state.dealer)
        if tables.lays_down_yu:
            _lay_down_yu(seat, tables)
        seat.declared = seat.owed = seat.kans if tables.locks_kan else 0
    state.revealed = extra if tables.reveals_card else NONE
    state.top, state.card, state.winner = dealt + 1, NONE, NONE
    if tables.declare_kan:
        ask_to_declare(state, 0)
    else:
        ask_to_discard(state, tables, state.dealer)


@compiled
def _lay_down_yu(seat: Record, tables: Record) -> None:
    alike = 0
    for card in range(FACE_COUNT):
        face = tables.faces[card]
        alike += seat.hand[card]
        if card == face.last_alike:
            if alike >= COPIES:
                expose_alike(seat, tables, card, alike, KAI_PILE)
                score_meld(seat, face.yu)
                seat.doubled = True
            alike = 0
