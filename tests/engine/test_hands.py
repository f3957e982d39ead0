"""A game with a stock, whose `redeal_unseen` may leave the hands alone."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from cardhall import IllegalAction
from cardhall.authoring import Action, Nonconformance, check_game


class State(Struct, frozen=True):
    held: tuple[tuple[int, ...], ...]
    stock: tuple[int, ...]
    turn: int = 0


class Draws:
    """Each seat in turn swaps its first card for the stock's, until that is empty."""

    name, default_seats, deal_keys = "draws", 3, frozenset({"pack"})
    state_type, view_type = State, dict
    stock_size = 4

    def known(self, seat):
        """The seats whose cards it sees, and which `redeal_unseen` therefore keeps."""
        return {seat}

    def prepare(self, config, seats, rng):
        size = 2 * seats + self.stock_size
        return {"seats": seats, "pack": config.get("pack") or rng.sample(range(size), size)}

    def init(self, config):
        pack, seats = tuple(config["pack"]), config["seats"]
        return State(tuple(pack[2 * n : 2 * n + 2] for n in range(seats)), pack[2 * seats :])

    def dispatch(self, state, event):
        if (event.action_type, event.action_data) != ("swap", {}):
            raise IllegalAction("Swap.")
        held = list(state.held)
        held[event.seat] = (*held[event.seat][1:], *state.stock[:1])
        return State(tuple(held), state.stock[1:], state.turn + 1)

    def get_state(self, state, seat):
        return {
            "hand": [] if seat is None else state.held[seat],
            "face_up": [cards for n, cards in enumerate(state.held) if n in self.known(seat)],
            "legal_actions": [Action("swap")] * (seat in self.waiting_for(state)),
            "result": self.result(state),
        }

    def redeal_unseen(self, state, seat, rng):
        hidden = [n for n in range(len(state.held)) if n not in self.known(seat)]
        pool = [*state.stock, *(card for n in hidden for card in state.held[n])]
        rng.shuffle(pool)
        held = [
            tuple(sorted(pool.pop() for _ in cards)) if n in hidden else cards
            for n, cards in enumerate(state.held)
        ]
        if all(set(a) == set(b) for a, b in zip(held, state.held, strict=True)):
            held = state.held
        return replace(state, held=tuple(held), stock=tuple(pool))

    def waiting_for(self, state):
        return [] if self.result(state) else [state.turn % len(state.held)]

    def result(self, state):
        return {"winner": 0} if state.turn == 4 else None

    def score_changes(self, state):
        return [0] * len(state.held)

    def next_config(self, config, state):
        return config

    def answers_in_secret(self, state):
        return False

    def timers(self, state):
        return []

    def hint(self, state, seat):
        return Action("swap")

    default_action = hint

    def bot(self, level, rng):
        return self

    def observe(self, view):
        pass

    def choose(self, view):
        return view["legal_actions"][0]


def draws(**parts):
    game = Draws()
    vars(game).update(parts)
    return game


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    ("known", "fault"),
    [
        (lambda seat: {0, 1, 2}, "for a spectator, redeal_unseen never gives seat 0 other cards"),
        (lambda seat: {0, 1, 2} if seat is None else {seat}, "for a spectator, .* seat 0"),
        (lambda seat: set() if seat is None else {0, 1, 2}, "for any seat, .* seat 0"),
        (lambda seat: {seat, 1}, "for a spectator, .* seat 1"),
    ],
    ids=["to everyone", "to spectators", "to the seats", "one hand"],
)
def test_a_game_shows_hands_only_by_declaring_them_open(known, fault, seats):
    with pytest.raises(Nonconformance, match=f"seeds 0 to 19: {fault}"):
        check_game(draws(known=known), [0], seats=seats)
    check_game(draws(known=known, open_hands=True), [0], seats=seats)


@pytest.mark.parametrize(("seats", "stock_size"), [(1, 4), (2, 4), (3, 4), (2, 0), (3, 0)])
def test_hidden_hands_pass_even_if_two_seats_can_work_them_out(seats, stock_size):
    check_game(draws(stock_size=stock_size), [0], seats=seats)


def test_open_hands_do_not_excuse_a_view_of_the_stock():
    game = draws(known=lambda seat: {0, 1, 2}, open_hands=True)
    game.get_state = lambda state, seat: Draws.get_state(game, state, seat) | {"next": state.stock}
    with pytest.raises(Nonconformance, match="cannot see, in `next`"):
        check_game(game, [0])
