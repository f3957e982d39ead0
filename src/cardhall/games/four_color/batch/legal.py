"""Gives the turn to a seat, and lists what it may do."""

from cardhall.games.four_color.batch.compiler import compiled, inlined
from cardhall.games.four_color.batch.hands import moves_of
from cardhall.games.four_color.batch.layout import (
    BLOCK_COUNT,
    CLAIM,
    DECLARE,
    DISCARD,
    DRAW,
    FACE_COUNT,
    FIRST_DECLARE,
    HU,
    KAI,
    NONE,
    OFFER,
    PASS,
    PENG,
    Record,
)
from cardhall.games.four_color.batch.scoring import is_waiting, wins
from cardhall.games.four_color.batch.table_layout import MAY_HU, MAY_KAI, MAY_PENG, MOST_CHIS


@compiled
def ask_to_declare(state: Record, turn: int) -> None:
    state.phase, state.turn = DECLARE, turn
    state.legal_count = state.seats[turn].kans + 1
    for count in range(state.legal_count):
        state.legal[count] = FIRST_DECLARE + count


@compiled
def ask_to_discard(state: Record, tables: Record, turn: int) -> None:
    seat, playable, allowed = state.seats[turn], 0, 0
    for block in range(BLOCK_COUNT):
        moves = moves_of(seat, tables, block)
        playable |= moves.playable
        allowed |= moves.allowed
    has_won = wins(seat, tables, NONE)
    cards, count = allowed if allowed or has_won else playable, 0
    for card in range(FACE_COUNT):
        count = _list(state, count, card, cards >> card & 1)
    state.legal_count = _list(state, count, HU, has_won)
    state.phase, state.turn = DISCARD, turn


@inlined
def ask_to_chi(state: Record, tables: Record, turn: int, phase: int) -> None:
    """In the phase `OWN` or `OFFER`."""
    face = tables.faces[state.card]
    moves = moves_of(state.seats[turn], tables, face.block)
    for index in range(MOST_CHIS):
        state.legal[index] = moves.chis[face.slot, index]
    count = moves.chi_counts[face.slot]
    may_decline = phase == OFFER or not (count and face.flipper_must_take)
    state.legal_count = _list(state, count, DRAW if phase == OFFER else PASS, may_decline)
    state.phase, state.turn = phase, turn


@inlined
def claims_of(seat: Record, tables: Record, card: int) -> int:
    """Some of `MAY_PENG`, `MAY_KAI` and `MAY_HU`."""
    face = tables.faces[card]
    moves = moves_of(seat, tables, face.block)
    grows = seat.pengs >> card & moves.may_grow[face.slot]
    return int(moves.claims[face.slot] | MAY_KAI * grows | MAY_HU * wins(seat, tables, card))


@inlined
def ask_to_claim(state: Record, tables: Record, turn: int, claims: int) -> None:
    face = tables.faces[state.card]
    may_pass = face.may_pass[claims, 0]
    if may_pass != face.may_pass[claims, 1] and is_waiting(state.seats[turn], tables):
        may_pass = face.may_pass[claims, 1]
    count = _list(state, 0, PASS, may_pass)
    count = _list(state, count, PENG, claims & MAY_PENG)
    count = _list(state, count, KAI, claims & MAY_KAI)
    count = _list(state, count, HU, claims & MAY_HU)
    state.phase, state.turn, state.legal_count = CLAIM, turn, count


@compiled
def is_legal(state: Record, action: int) -> bool:
    found = False
    for index in range(state.legal_count):
        found |= state.legal[index] == action
    return found


@compiled
def _list(state: Record, count: int, action: int, allowed: int) -> int:
    """The new count. It writes the action either way, since a branch here is hard to predict."""
    state.legal[count] = action
    return count + (allowed != 0)
