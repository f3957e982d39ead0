"""How each action moves a round on, as far as its next decision."""

from cardhall.games.four_color.batch.compiler import compiled
from cardhall.games.four_color.batch.hands import change_hand, expose_alike, score_meld
from cardhall.games.four_color.batch.layout import (
    CHI_PILE,
    CLAIM,
    DEAD_PILE,
    DRAW,
    FIRST_CHI,
    FIRST_DECLARE,
    HU,
    KAI,
    KAI_PILE,
    NONE,
    OFFER,
    OWN,
    PASS,
    PENG,
    PENG_PILE,
    Record,
)
from cardhall.games.four_color.batch.legal import (
    ask_to_chi,
    ask_to_claim,
    ask_to_declare,
    ask_to_discard,
    claims_of,
)
from cardhall.games.four_color.batch.scoring import bonus, payment, settle
from cardhall.games.four_color.batch.table_layout import MOST_PARTNERS


@compiled
def step(state: Record, tables: Record, action: int) -> None:
    """Plays an action of the seat `state.turn`. It must be legal, and that is not checked."""
    turn = state.turn
    if state.phase == CLAIM:
        if action > state.claim:  # Seats answer in turn order, so the first of equals keeps it.
            state.claim, state.claimant = action, turn
        _ask_from(state, tables, _places_after_offerer(state, tables, turn) + 1)
    elif action < FIRST_CHI:
        change_hand(state.seats[turn], tables, action, -1)
        _offer(state, tables, action, False)
    elif action == DRAW:
        _draw(state, tables)
    elif action == PASS:
        ask_to_chi(state, tables, _seat_after(tables, turn, 1), OFFER)
    elif action >= FIRST_DECLARE:
        _declare(state, tables, action - FIRST_DECLARE)
    else:
        _take(state, tables, turn, action)


@compiled
def _declare(state: Record, tables: Record, count: int) -> None:
    state.seats[state.turn].declared = count
    if state.turn + 1 < tables.seat_count:
        ask_to_declare(state, state.turn + 1)
        return
    for number in range(tables.seat_count):
        state.seats[number].owed = state.seats[number].declared
    ask_to_discard(state, tables, state.dealer)


@compiled
def _draw(state: Record, tables: Record) -> None:
    state.seats[state.offerer].piles[DEAD_PILE, state.card] += 1
    if state.top >= tables.last_flip:  # 流局
        state.card = NONE
        settle(state, tables, NONE, 0)
    else:
        state.top += 1
        _offer(state, tables, state.cards[state.top - 1], True)


@compiled
def _offer(state: Record, tables: Record, card: int, flipped: bool) -> None:
    state.card, state.offerer, state.flipped, state.claim = card, state.turn, flipped, PASS
    _ask_from(state, tables, 0 if flipped else 1)


@compiled
def _ask_from(state: Record, tables: Record, first: int) -> None:
    """Asks the next seat with a claim, from `first` places after the offerer, or else closes."""
    for places in range(first, tables.seat_count):
        turn = _seat_after(tables, state.offerer, places)
        claims = claims_of(state.seats[turn], tables, state.card)
        if claims:
            ask_to_claim(state, tables, turn, claims)
            return
    if state.claim != PASS:
        _take(state, tables, state.claimant, state.claim)
    else:
        turn = _seat_after(tables, state.offerer, 0 if state.flipped else 1)
        ask_to_chi(state, tables, turn, OWN if state.flipped else OFFER)


@compiled
def _take(state: Record, tables: Record, turn: int, action: int) -> None:
    """By 胡, 开, 碰 or 吃."""
    seat, card = state.seats[turn], state.card
    if action == HU:
        state.winner = state.turn = turn
        settle(state, tables, turn, payment(seat, tables, card) + bonus(state, tables, seat))
        return
    if action == KAI:
        _kai(seat, tables, card)
    elif action == PENG:
        _peng(seat, tables, card)
    else:
        _chi(seat, tables, card, action)
    state.card = NONE
    ask_to_discard(state, tables, turn)
    if not state.legal_count:  # 相公
        settle(state, tables, turn, -tables.stuck_payment)


@compiled
def _chi(seat: Record, tables: Record, card: int, action: int) -> None:
    for index in range(MOST_PARTNERS):
        partner = tables.partners[action, index]
        if partner != NONE:
            change_hand(seat, tables, partner, -1)
            seat.piles[CHI_PILE, partner] += 1
    seat.piles[CHI_PILE, card] += 1
    score_meld(seat, tables.faces[card].chi[action])


@compiled
def _peng(seat: Record, tables: Record, card: int) -> None:
    face = tables.faces[card]
    expose_alike(seat, tables, card, 2, PENG_PILE)
    seat.piles[PENG_PILE, card] += 1
    score_meld(seat, face.peng)
    if tables.peng_to_kai:
        seat.pengs |= _alike_bits(face)


@compiled
def _kai(seat: Record, tables: Record, card: int) -> None:
    face = tables.faces[card]
    if seat.pengs >> card & 1:
        for alike in range(face.first_alike, face.last_alike + 1):
            seat.piles[KAI_PILE, alike] += seat.piles[PENG_PILE, alike]
            seat.piles[PENG_PILE, alike] = 0
        seat.pengs &= ~_alike_bits(face)
        seat.points -= face.peng.points
        seat.side_points -= face.peng.side_points
    else:
        expose_alike(seat, tables, card, 3, KAI_PILE)
        seat.owed = max(0, seat.owed - 1)
    seat.piles[KAI_PILE, card] += 1
    seat.doubled = True
    score_meld(seat, face.kai)


@compiled
def _alike_bits(face: Record) -> int:
    return int((2 << face.last_alike) - (1 << face.first_alike))


@compiled
def _seat_after(tables: Record, seat: int, places: int) -> int:
    after = seat + places
    return int(after - tables.seat_count if after >= tables.seat_count else after)


@compiled
def _places_after_offerer(state: Record, tables: Record, seat: int) -> int:
    places = seat - state.offerer
    return int(places + tables.seat_count if places < 0 else places)
