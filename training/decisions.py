"""Reads a seat's observation and its afterstates out of the batch kernel's rounds."""

from dataclasses import dataclass, fields

import numpy as np

from cardhall.games.four_color.batch.compiler import (
    clear_record,
    compiled,
    copy_record,
    entry_point,
)
from cardhall.games.four_color.batch.hands import change_hand, expose_alike, moves_of
from cardhall.games.four_color.batch.layout import (
    ACTION_COUNT,
    ACTIONS,
    BLOCK_COUNT,
    CHI_PILE,
    CLAIM,
    DEAD_PILE,
    DISCARD,
    DRAW,
    FACE_COUNT,
    FIRST_CHI,
    HU,
    KAI,
    KAI_PILE,
    NONE,
    PASS,
    PENG,
    PENG_PILE,
    Record,
    record,
)
from cardhall.games.four_color.batch.scoring import payment, wins
from cardhall.games.four_color.batch.table_layout import MOST_PARTNERS
from cardhall.games.four_color.bots.value_model.afterstates import Afterstates
from cardhall.games.four_color.bots.value_model.block_tables import STEP, rows_of
from cardhall.games.four_color.bots.value_model.claims import DECLINE, ONLY_DISCARD, Claims
from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KIND_OF,
    KINDS,
    NO_CARD,
    Array,
    counted,
)
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.rules.cards import MOST_SEATS
from training.stepping import DISCARDED, GOLD_KIND

MOST_WAYS = 128
"""More afterstates than any decision has."""
_GROW = ACTION_COUNT
_EXPOSED, _PENG, _SHOWN, _MARKS = int(Mark.EXPOSED), int(Mark.PENG), int(Mark.SHOWN), len(Mark)
_HELD, _MELDS, _POINTS, _SIDE_POINTS, _DOUBLING_MELDS, _OWED = map(int, Tally)
_EMPTY_ROWS = rows_of(counted(()))
_STEP = STEP.sum(1)

SIGHT = record(
    hand=(np.int8, len(KINDS)),
    unseen=(np.int8, len(KINDS)),
    unclaimed=(np.int8, len(KINDS)),
    marks=(np.int8, (MOST_SEATS, len(Mark), len(KINDS))),
    tallies=(np.int16, (MOST_SEATS, len(Tally))),
    flips_left=np.int64,
    offered=np.int64,
    offerer=np.int64,
    flipped=np.bool_,
    in_window=np.bool_,
    can_win=np.bool_,
    seat=np.int64,
    payment=np.int64,
    first_way=np.int64,
)
WAY = record(
    decision=np.int64,
    claim=np.int64,
    discard=np.int64,
    action=np.int64,
    rows=(np.int32, BLOCK_COUNT),
)


@dataclass(frozen=True)
class Decisions:
    """One in each of some rounds."""

    rounds: Array
    seats: Array
    payments: Array
    """What a win would collect from each, where the observation says that the seat can win."""
    observation: Observation
    ways: Afterstates
    actions: Array
    """The kernel's number for the first step towards each afterstate."""
    bounds: Array
    """Where each decision's afterstates begin, and then where the last ones end."""

    @classmethod
    def of(cls, rounds: Array, seats: int, sights: Array, ways: Array) -> "Decisions":
        seen = {field.name: sights[field.name] for field in fields(Observation)}
        seen |= {name: sights[name][:, :seats] for name in ("marks", "tallies")}
        afterstates = (np.ascontiguousarray(ways[field.name]) for field in fields(Afterstates))
        return cls(
            rounds,
            sights["seat"].copy(),
            sights["payment"],
            Observation(**seen),
            Afterstates(*afterstates),
            ways["action"],
            np.append(sights["first_way"], len(ways)),
        )


def claim_numbers(claims: Claims) -> Array:
    """By the offered kind and the kernel's action. The last column is for a 碰 that grows."""
    numbers = np.zeros((len(KINDS), _GROW + 1), np.int64)
    chis = {tuple(ACTIONS[n].action_data["cards"]): n for n in range(FIRST_CHI, DRAW)}
    for claim, number in claims.numbers.items():
        if claim.kind == "chi":
            action = chis[claim.partners]
        else:
            action = _GROW if claim.grows_a_peng else KAI if claim.kind == "kai" else PENG
        numbers[KIND_OF[claim.card], action] = number
    return numbers


@entry_point
def read_decisions(
    states: Array,
    notes: Array,
    tables: Record,
    spare: Record,
    numbers: Array,
    rounds: Array,
    sights: Array,
    ways: Array,
) -> int:
    """Fills `sights` and `ways`, and returns how many of those there are."""
    count = 0
    for decision in range(len(rounds)):
        state, sight = states[rounds[decision]], sights[decision]
        _observe(state, notes[rounds[decision]], tables, sight)
        sight.first_way = count
        count = _list_ways(state, tables, spare.seats[0], numbers, ways, count)
        for way in range(sight.first_way, count):
            ways[way].decision = decision
    return int(count)


@entry_point
def read_opponents(
    states: Array, tables: Record, rounds: Array, hands: Array, payments: Array
) -> None:
    """What the seat to act cannot see, by decision, opponent and kind."""
    for decision in range(len(rounds)):
        state = states[rounds[decision]]
        for other in range(tables.seat_count - 1):
            seat = state.seats[(state.turn + other + 1) % tables.seat_count]
            for card in range(FACE_COUNT):
                hands[decision, other, min(card, GOLD_KIND)] += seat.hand[card]
                if card <= GOLD_KIND and tables.faces[card].in_pack and wins(seat, tables, card):
                    payments[decision, other, card] = payment(seat, tables, card)


@compiled
def _observe(state: Record, notes: Record, tables: Record, sight: Record) -> None:
    clear_record(sight)
    seats, own = tables.seat_count, state.seats[state.turn]
    for place in range(tables.pack_size):
        sight.unseen[min(tables.pack[place], GOLD_KIND)] += 1
    for card in range(FACE_COUNT):
        sight.hand[min(card, GOLD_KIND)] += own.hand[card]
        sight.unseen[min(card, GOLD_KIND)] -= own.hand[card] + (card == state.card)
    for kind in range(GOLD_KIND + 1):
        sight.unclaimed[kind] = notes.unclaimed[kind]
    for place in range(seats):
        number = (state.turn + place) % seats
        seat, pengs, kais = state.seats[number], 0, 0
        for mark in range(_MARKS):
            for kind in range(GOLD_KIND + 1):
                sight.marks[place, mark, kind] = notes.marks[number, mark, kind]
        for card in range(FACE_COUNT):
            kind, peng = min(card, GOLD_KIND), seat.piles[PENG_PILE, card]
            exposed = seat.piles[CHI_PILE, card] + peng + seat.piles[KAI_PILE, card]
            sight.marks[place, _EXPOSED, kind] += exposed
            sight.marks[place, _PENG, kind] |= peng > 0
            sight.unseen[kind] -= exposed + seat.piles[DEAD_PILE, card]
            pengs += peng
            kais += seat.piles[KAI_PILE, card]
        if number == state.dealer and state.revealed != NONE:
            kind = min(state.revealed, GOLD_KIND)
            left = sight.marks[place, _EXPOSED, kind] + sight.marks[place, DISCARDED, kind]
            sight.marks[place, _SHOWN, kind] = not left
        sight.tallies[place, _HELD], sight.tallies[place, _OWED] = seat.held, seat.owed
        sight.tallies[place, _MELDS] = notes.chis[number] + pengs // 3 + kais // 4
        sight.tallies[place, _POINTS] = seat.points
        sight.tallies[place, _SIDE_POINTS] = seat.side_points
        sight.tallies[place, _DOUBLING_MELDS] = kais // 4 * (tables.big_multiplier > 1)
    sight.flips_left, sight.seat, sight.offered = tables.last_flip - state.top, state.turn, NO_CARD
    if state.card != NONE:
        sight.offered, sight.flipped = min(state.card, GOLD_KIND), state.flipped
        sight.offerer = (state.offerer + seats - state.turn) % seats
    sight.in_window = state.phase == CLAIM
    sight.can_win = state.legal[state.legal_count - 1] == HU
    if sight.can_win:
        sight.payment = payment(own, tables, state.card)


@compiled
def _list_ways(
    state: Record, tables: Record, after: Record, numbers: Array, ways: Array, count: int
) -> int:
    """In the hard bot's order, which settles ties."""
    seat, card = state.seats[state.turn], state.card
    if state.phase == DISCARD:
        return _add_ways(seat, tables, ONLY_DISCARD, NONE, ways, count)
    face, kind, legal = tables.faces[card], min(card, GOLD_KIND), 0
    for index in range(state.legal_count):
        if state.legal[index] >= DRAW:
            legal |= 1 << state.legal[index] - DRAW
    decline = DRAW if legal & 1 else PASS
    may_decline, in_window = legal >> decline - DRAW & 1, state.phase == CLAIM
    moves = moves_of(seat, tables, face.block)
    chis = moves.chi_counts[face.slot]
    is_own = state.offerer == state.turn
    if may_decline and not (is_own and face.flipper_must_take and chis):
        count = _add_ways(seat, tables, DECLINE, decline, ways, count)
    next_to_chi = (state.offerer + 1 - state.flipped) % tables.seat_count
    if in_window and not (may_decline and state.turn == next_to_chi):
        chis = 0
    for index in range(chis):
        chi = moves.chis[face.slot, index]
        copy_record(after, seat)
        for place in range(MOST_PARTNERS):
            if tables.partners[chi, place] != NONE:
                change_hand(after, tables, tables.partners[chi, place], -1)
        first = decline if in_window else chi
        count = _add_ways(after, tables, numbers[kind, chi], first, ways, count)
    for claim in (KAI, PENG):
        if legal >> claim - DRAW & 1:
            copy_record(after, seat)
            grows = claim == KAI and seat.pengs >> card & 1 == 1
            if not grows:
                expose_alike(after, tables, card, 2 + (claim == KAI), PENG_PILE)
                after.owed = max(0, after.owed - (claim == KAI))
            number = numbers[kind, _GROW if grows else claim]
            count = _add_ways(after, tables, number, claim, ways, count)
    return count


@compiled
def _add_ways(
    seat: Record, tables: Record, claim: int, action: int, ways: Array, count: int
) -> int:
    """One for each kind that the seat may then discard, or just one if it declines."""
    playable, allowed, base = 0, 0, ways[len(ways) - 1]
    for block in range(BLOCK_COUNT):
        moves = moves_of(seat, tables, block)
        playable |= moves.playable
        allowed |= moves.allowed
        base.rows[block] = _EMPTY_ROWS[block]
    for card in range(FACE_COUNT):
        kind = min(card, GOLD_KIND)
        base.rows[BLOCK[kind]] += seat.hand[card] * _STEP[kind]
    base.claim, base.action, base.discard = claim, action, NO_CARD
    if claim == DECLINE:
        copy_record(ways[count], base)
        return count + 1
    cards = allowed if allowed or not seat.unfinished else playable
    for card in range(FACE_COUNT):
        if cards >> card & 1:
            way, kind = ways[count], min(card, GOLD_KIND)
            copy_record(way, base)
            way.discard, way.action = kind, card if action == NONE else action
            way.rows[BLOCK[kind]] -= _STEP[kind]
            count += 1
            if kind == GOLD_KIND:
                break
    return count
