"""The rules, as pure functions over an immutable state."""

from collections import Counter

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace

from cardhall import IllegalAction, InvalidConfig
from cardhall.authoring import Action, Event, Json
from cardhall_upstream.plays import CARDS, COPIES, STAR, Play, in_order, plays_from, without

SEATS = range(2, 5)
LARGEST_HAND = 14
PASS = Action("pass")


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    """Cardhall has checked the three options, and filled in their defaults."""

    hand_size: int
    stars: bool
    scoring: str
    hands: tuple[tuple[str, ...], ...] | None = None
    leader: int = 0


class State(Struct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    turn: int
    scoring: str
    to_beat: Play | None = None
    last_seat: int | None = None
    """Who played `to_beat`."""


class LastPlay(Struct, frozen=True, omit_defaults=True):
    """The generic board puts a `last_play` in the middle of the table."""

    seat: int
    action_type: str
    cards: tuple[str, ...]
    high: int | None = None
    """Of a run."""


class Result(Struct, frozen=True):
    winner: int
    cards_left_by_seat: list[int]
    points_by_seat: list[int]


class View(Struct, frozen=True):
    seat: int | None
    current_player_index: int | None
    hand: tuple[str, ...]
    hand_counts: list[int]
    last_play: LastPlay | None
    legal_actions: list[Action]
    result: Result | None


def read_config(config: Json) -> Config:
    try:
        return convert(config, Config)
    except ValidationError as error:
        raise InvalidConfig(f"Not a valid config: {error}") from None


def pack(stars: bool) -> list[str]:
    return [card for card in CARDS if stars or card != STAR] * COPIES


def init(config: Json) -> State:
    given = read_config(config)
    hands = given.hands or ()
    if len(hands) not in SEATS or not all(0 < len(hand) <= LARGEST_HAND for hand in hands):
        raise InvalidConfig(f"It takes two to four hands of 1 to {LARGEST_HAND} cards.")
    if Counter(card for hand in hands for card in hand) - Counter(pack(given.stars)):
        raise InvalidConfig("The hands have a card that the pack lacks.")
    if given.leader not in range(len(hands)):
        raise InvalidConfig(f"There is no seat {given.leader} to lead.")
    return State(tuple(map(in_order, hands)), given.leader, given.scoring)


def dispatch(state: State, event: Event) -> State:
    action, seat = Action(event.action_type, event.action_data), state.turn
    following = (seat + 1) % len(state.hands)
    if action == PASS and state.to_beat:
        if following == state.last_seat:  # Everyone else has passed, so that seat leads afresh.
            return State(state.hands, following, state.scoring)
        return replace(state, turn=following)
    for play in plays_from(state.hands[seat], state.to_beat):
        if play.action() == action:
            hands = list(state.hands)
            hands[seat] = without(hands[seat], play.cards)
            return State(tuple(hands), following, state.scoring, play, seat)
    raise IllegalAction("Play a single, a set or a run from your hand that beats the last play.")


def get_state(state: State, seat: int | None) -> View:
    last, play = None, state.to_beat
    if play and state.last_seat is not None:
        last = LastPlay(
            state.last_seat, play.kind, play.cards, play.action().action_data.get("high")
        )
    return View(
        seat=seat,
        current_player_index=seat_on_turn(state),
        hand=() if seat is None else state.hands[seat],
        hand_counts=[len(hand) for hand in state.hands],
        last_play=last,
        legal_actions=legal_actions(state, seat),
        result=result(state),
    )


def legal_actions(state: State, seat: int | None) -> list[Action]:
    if seat is None or seat != seat_on_turn(state):
        return []
    plays = [play.action() for play in plays_from(state.hands[seat], state.to_beat)]
    return [PASS, *plays] if state.to_beat else plays


def seat_on_turn(state: State) -> int | None:
    return state.turn if all(state.hands) else None


def result(state: State) -> Result | None:
    if all(state.hands):
        return None
    left = [len(hand) for hand in state.hands]
    paid = left if state.scoring == "each_card" else [min(count, 1) for count in left]
    return Result(left.index(0), left, [-count if count else sum(paid) for count in paid])
