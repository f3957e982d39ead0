"""Makes sure that the test of views for secrets has force, and that nobody can fix a deal."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import json

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance import hands
from cardhall.engine.conformance.faults import Nonconformance
from cardhall.engine.conformance.random_round import USE_THE_RNG, RandomRound
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.game import Game
from cardhall.engine.values import Json, to_json

ROUNDS_TO_SHOW_A_SECRET = 20
REDEALS = 8
DEALS_COMPARED = 48
"""What changes in half of all deals stays the same in so many only if something fixes it."""

Part = tuple[str | int, ...]
"""The path to a value in a state."""


def check_declaration(game: Game[Any]) -> None:
    if not isinstance(game.deal_keys, frozenset | set | tuple | list):
        raise Nonconformance(f'{game.name}: deal_keys must be a set, as in frozenset({{"hands"}}).')
    if not (capabilities_of(game).redeal_unseen or capabilities_of(game).hides_nothing):
        raise Nonconformance(
            f"{game.name}: its views cannot be checked for secrets. Add "
            "redeal_unseen(state, seat, rng), which deals again all that the seat cannot see. "
            "Only if everyone may know the whole state, set `hides_nothing = True` instead."
        )


def check_redeal_matters(
    game: Game[Any], first_seed: int, config: Json | None, seats: int | None
) -> None:
    """Any view passes against a `redeal_unseen` that changes nothing, or nothing that is used."""
    if capabilities_of(game).hides_nothing:
        return
    # One seat may rightly know everything, as the maker of a code does. So may both of two, since
    # each holds what the other lacks.
    unproven = {"a spectator"} | ({"any seat"} if (seats or game.default_seats) != 2 else set())
    for seed in range(first_seed, first_seed + ROUNDS_TO_SHOW_A_SECRET):
        with RandomRound(game, seed, config, seats) as played:
            for viewer in _viewers_with_secrets(played):
                unproven.discard("a spectator" if viewer is None else "any seat")
                if not unproven:
                    return
    raise Nonconformance(
        f"{game.name}, seeds {first_seed} to {seed}: for {max(unproven)}, redeal_unseen changes "
        "nothing that ever shows in play. Have it deal the other hands and the stock again with "
        "`rng`. Only if everyone may know the whole state, set `hides_nothing = True` instead."
    )


def check_hands_are_redealt(
    game: Game[Any], first_seed: int, config: Json | None, seats: int | None
) -> None:
    """A view that shows every hand passes against a `redeal_unseen` that shuffles only a stock."""
    offers, count = capabilities_of(game), seats or game.default_seats
    if offers.hides_nothing or offers.open_hands or count == 1:
        return
    seeds = range(first_seed, first_seed + ROUNDS_TO_SHOW_A_SECRET)
    holders, from_spectator, from_a_seat = set[int](), set[int](), set[int]()
    for seed in seeds:
        with RandomRound(game, seed, config, seats) as played:
            while True:
                holders |= hands.holders(played)
                if holders:
                    from_spectator |= hands.holders_redealt(played, None)
                    from_a_seat.update(*(hands.holders_redealt(played, n) for n in played.seats))
                    if holders <= from_spectator & from_a_seat:
                        return
                if not played.play_at_random():
                    break
        if not holders:
            return
    if holders <= from_spectator and count == 2:
        with RandomRound(game, first_seed, config, seats) as played:
            if set(_viewers_with_secrets(played)) <= {None}:
                return  # With nothing else hidden, each holds what the other lacks.
    who = "a spectator" if holders - from_spectator else "any seat"
    seat = min(holders - from_spectator or holders - from_a_seat)
    raise Nonconformance(
        f"{game.name}, seeds {first_seed} to {seeds[-1]}: for {who}, redeal_unseen never gives "
        f"seat {seat} other cards, so a view that shows that hand would pass. Have it deal the "
        "other hands again too. Only if a hand is played face up, set `open_hands = True` instead."
    )


def _viewers_with_secrets(played: RandomRound) -> Iterator[int | None]:
    """Those for whom a redealt position looks different to someone, at once or later in play."""
    redeal = played.capabilities.redeal_unseen
    assert redeal
    twins: dict[int | None, Any] = dict.fromkeys(played.viewers, played.state)
    while True:
        views = [played.view(each) for each in played.viewers]
        for viewer, twin in twins.items():
            fresh = redeal(played.state, viewer, played.rng)
            twins[viewer] = fresh if twin == played.state else twin
            for state in (fresh, twin):
                if views != [played.view(each, state) for each in played.viewers]:
                    yield viewer
        if (event := played.play_at_random()) is None:
            return
        for viewer, twin in twins.items():
            try:
                twins[viewer] = played.after(event, twin)
            except Exception:  # The event does not fit the other deal, in whatever way.
                twins[viewer] = played.state
                yield viewer


def check_deal_keys(dealt: RandomRound) -> None:
    """Whoever makes a table may give any other key, so no other key may fix what is hidden."""
    game, given = dealt.game, dealt.given
    if capabilities_of(game).hides_nothing or given.keys() & set(game.deal_keys):
        return
    if not (hidden := _hidden_parts(dealt)):
        return
    if _unchanging(dealt, given, {()}):
        dealt.fail(f"every seed gives the same deal. {USE_THE_RNG}")
    others = {k: v for k, v in dealt.config.items() if k not in game.deal_keys and k not in given}
    if _fixes(dealt, others, hidden) is False:
        return
    for keys in (*({key: value} for key, value in others.items()), others):
        if _fixes(dealt, keys, hidden):
            dealt.fail(
                f"whoever makes a table can fix hidden cards with {', '.join(map(repr, keys))} "
                "in its config. Add that to deal_keys"
            )


def _fixes(dealt: RandomRound, keys: Json, hidden: set[Part]) -> bool | None:
    """`None` if the game refuses these keys."""
    with suppress(InvalidConfig):
        if not (fixed := _unchanging(dealt, dealt.given | keys, hidden)):
            return False
        free = list(_deals(dealt, dealt.given))
        commonest = (max(Counter(each.get(part) for each in free).values()) for part in fixed)
        return min(commonest) < DEALS_COMPARED * 2 / 3
    return None


def _hidden_parts(dealt: RandomRound) -> set[Part]:
    redeal, parts = dealt.capabilities.redeal_unseen, _parts_of(dealt.state)
    assert redeal
    viewers = (None,) * REDEALS + dealt.viewers
    twins = [_parts_of(redeal(dealt.state, viewer, dealt.rng)) for viewer in viewers]
    return {part for part, value in parts.items() if any(t.get(part) != value for t in twins)}


def _unchanging(dealt: RandomRound, config: Json, parts: set[Part]) -> set[Part]:
    deals = _deals(dealt, config)
    first = next(deals)
    for other in deals:
        if not (parts := {part for part in parts if other.get(part) == first.get(part)}):
            break
    return parts


def _deals(dealt: RandomRound, config: Json) -> Iterator[dict[Part, bytes]]:
    for seed in range(dealt.seed + 1, dealt.seed + 1 + DEALS_COMPARED):
        yield _parts_of(dealt.game.init(dealt.prepared(config, seed)))


def _parts_of(state: object) -> dict[Part, bytes]:
    def walk(path: Part, value: Any) -> Iterator[tuple[Part, bytes]]:
        yield path, json.encode(value)
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk((*path, key), inner)

    return dict(walk((), to_json(state)))
