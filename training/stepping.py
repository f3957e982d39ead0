"""Moves rounds on with the batch kernel, and notes what a bot would remember and each seat's luck.

It is one file because Numba checks a cached function against its own file alone.
"""

import numpy as np

from cardhall.games.four_color.batch.compiler import compiled, copy_record, entry_point
from cardhall.games.four_color.batch.dealing import below, shuffle, start
from cardhall.games.four_color.batch.hands import moves_of
from cardhall.games.four_color.batch.layout import (
    BLOCK_COUNT,
    CLAIM,
    DECLARE,
    DISCARD,
    DRAW,
    FACE_COUNT,
    FIRST_CHI,
    HU,
    NONE,
    OFFER,
    OVER,
    OWN,
    PASS,
    Record,
    record,
)
from cardhall.games.four_color.batch.legal import claims_of
from cardhall.games.four_color.batch.play import step
from cardhall.games.four_color.batch.scoring import payment, settle
from cardhall.games.four_color.batch.table_layout import MAY_HU, MAY_KAI, MAY_PENG
from cardhall.games.four_color.bots.value_model.kinds import KINDS, Array
from cardhall.games.four_color.bots.value_model.observation import Mark
from cardhall.games.four_color.rules.cards import MOST_SEATS

GOLD_KIND = len(KINDS) - 1
DISCARDED, LET_GO, DECLINED, DISCARD_TURN = map(
    int, (Mark.DISCARDED, Mark.LET_GO, Mark.DECLINED, Mark.DISCARD_TURN)
)
WIN_LUCK, KAI_LUCK, PENG_LUCK, CHI_LUCK, LUCKS = range(0, 10, 2)
"""What a flipped card can do. Each is for the seat itself, and the next number for another."""

NOTES = record(
    marks=(np.int8, (MOST_SEATS, len(Mark), len(KINDS))),  # Only those that the cards do not show.
    unclaimed=(np.int8, len(KINDS)),
    chis=(np.int8, MOST_SEATS),
    players=(np.int8, MOST_SEATS),
    plans=(np.int8, MOST_SEATS),  # The discard that is to follow a claim, or `NONE`.
    action=np.int64,  # What has been chosen for the seat to act, or `NONE`.
    offers=np.int64,  # How many cards have been discarded or flipped.
    values=(np.float32, MOST_SEATS),  # What each seat last expected.
    luck=(np.float32, (MOST_SEATS, LUCKS)),  # What the flips did, less what they would on average.
)


@entry_point
def shuffle_all(states: Array, tables: Record) -> None:
    for number in range(len(states)):
        shuffle(states[number], tables)


@entry_point
def start_all(states: Array, tables: Record) -> None:
    for number in range(len(states)):
        start(states[number], tables)


@entry_point
def shuffle_decks(states: Array, tables: Record) -> None:
    """Only the cards that are still to be flipped."""
    for number in range(len(states)):
        state = states[number]
        for place in range(state.top + 1, tables.pack_size):
            other = state.top + below(state, place - state.top + 1)
            state.cards[place], state.cards[other] = state.cards[other], state.cards[place]


@entry_point
def advance(states: Array, all_notes: Array, tables: Record, spare: Record, asked: Array) -> None:
    """Plays each round's chosen action, and on to its next real choice.

    `asked` gets the player whose choice that is, or `NONE` when the round is over.
    """
    for number in range(len(states)):
        if asked[number] == NONE:
            continue
        state, notes = states[number], all_notes[number]
        while state.phase != OVER:
            if notes.action == NONE:
                notes.action = _without_choice(state, notes)
            if notes.action == NONE:
                break
            _step(state, notes, tables, spare, notes.action)
            notes.action = NONE
        asked[number] = NONE if state.phase == OVER else notes.players[state.turn]


@compiled
def _without_choice(state: Record, notes: Record) -> int:
    last, plan = state.legal[state.legal_count - 1], notes.plans[state.turn]
    notes.plans[state.turn] = NONE
    if state.legal_count == 1 or state.phase == DECLARE:
        return int(last)
    if state.phase == DISCARD and plan != NONE and last != HU:
        for index in range(state.legal_count):
            if min(state.legal[index], GOLD_KIND) == plan:
                return int(state.legal[index])
    return NONE


@compiled
def _step(state: Record, notes: Record, tables: Record, spare: Record, action: int) -> None:
    turn, marks = state.turn, notes.marks
    opens_window = action < FIRST_CHI or action == DRAW
    may_close = opens_window or state.phase == CLAIM
    if action < FIRST_CHI:
        marks[turn, DISCARDED, min(action, GOLD_KIND)] += 1
        count = 0
        for kind in range(GOLD_KIND + 1):
            count += marks[turn, DISCARDED, kind]
            marks[turn, LET_GO, kind] = 0
        marks[turn, DISCARD_TURN, min(action, GOLD_KIND)] = count
    elif action < DRAW:
        notes.chis[turn] += 1
    elif action == DRAW or (action == PASS and state.phase == OWN):
        marks[turn, DECLINED, min(state.card, GOLD_KIND)] = 1
    if action == DRAW and state.top < tables.last_flip:
        _add_luck(state, notes, tables, spare)
    notes.offers += opens_window
    step(state, tables, action)
    if may_close and (state.phase == OWN or state.phase == OFFER):
        notes.unclaimed[min(state.card, GOLD_KIND)] = 1
        for seat in range(tables.seat_count):
            marks[seat, LET_GO, min(state.card, GOLD_KIND)] = 1


@compiled
def _add_luck(state: Record, notes: Record, tables: Record, spare: Record) -> None:
    """Of the coming flip. Its mean is zero, so it can be taken from a result without bias."""
    left = tables.pack_size - state.top
    for card in range(FACE_COUNT):
        copies = 0
        for place in range(state.top, tables.pack_size):
            copies += state.cards[place] == card
        if not copies:
            continue
        surprise = (state.cards[state.top] == card) - copies / left
        luck, taker = _taker_of(state, tables, card)
        if taker == NONE:
            continue
        unfinished = 0
        for block in range(BLOCK_COUNT):
            unfinished += state.seats[taker].unfinished >> block & 1
        if luck == WIN_LUCK:
            copy_record(spare, state)
            spare.winner = taker
            settle(spare, tables, taker, payment(spare.seats[taker], tables, card))
        for seat in range(tables.seat_count):
            if luck == WIN_LUCK:
                effect = spare.rewards[seat] - notes.values[seat]
            else:
                effect = 1 / (1 + unfinished)
            notes.luck[seat, luck + (seat != taker)] += surprise * effect


@compiled
def _taker_of(state: Record, tables: Record, card: int) -> tuple[int, int]:
    """A guess at how the card would be taken if it were flipped now, and by whom."""
    face, luck, taker = tables.faces[card], LUCKS, NONE
    for places in range(tables.seat_count):
        number = (state.turn + places) % tables.seat_count
        seat, own = state.seats[number], LUCKS
        claims = claims_of(seat, tables, card)
        if claims & MAY_HU:
            own = WIN_LUCK
        elif claims & MAY_KAI:
            own = KAI_LUCK
        elif claims & MAY_PENG:
            own = PENG_LUCK
        elif places < 2 and moves_of(seat, tables, face.block).chi_counts[face.slot]:
            helps = seat.unfinished >> face.block & 1 or face.first_alike == GOLD_KIND
            own = CHI_LUCK if helps else LUCKS
        if own < luck:
            luck, taker = own, number
    return int(luck), int(taker)
