"""Tray match as a `Game`."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.game import Advice, Bot, BotLevel
from cardhall.engine.rng import shuffled
from cardhall.engine.values import Json, to_json
from cardhall.games.tray_match import advice, bots, reducer, view
from cardhall.games.tray_match.config import GRADES, Config, PowerUps, completed, read_config
from cardhall.games.tray_match.encoder import TrayEncoder
from cardhall.games.tray_match.state import State
from cardhall.games.tray_match.tiles import is_hidden, with_covers


class TrayMatch:
    name = "tray_match"
    default_seats = 1
    deal_keys = frozenset({"deal"})
    state_type = State
    view_type = view.TrayView

    dispatch = staticmethod(reducer.dispatch)
    get_state = staticmethod(view.view_of)
    result = staticmethod(view.result_of)
    encoder = TrayEncoder

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        if seats != 1:
            raise InvalidConfig(f"Tray match takes one seat, not {seats}.")
        prepared: Json = to_json(completed(read_config(config), rng))
        return prepared

    def init(self, config: Json) -> State:
        prepared = read_config(config)
        if prepared.deal is None:
            raise InvalidConfig("The config has no deal.")
        return reducer.start(prepared, prepared.deal)

    def draw_outcome(self, state: State, event: Event) -> Json | None:
        asked = Action(event.action_type, event.action_data)
        if asked != reducer.SHUFFLE or asked not in reducer.usable_power_ups(state):
            return None
        outcome: Json = to_json(reducer.draw_shuffle(state))
        return outcome

    def waiting_for(self, state: State) -> Sequence[int]:
        return () if reducer.is_over(state) else (0,)

    def answers_in_secret(self, state: State) -> bool:
        return False

    def timers(self, state: State) -> Sequence[Timer]:
        return ()

    def score_changes(self, state: State) -> Sequence[int]:
        return (int(not state.tiles),)

    def next_config(self, config: Json, state: State) -> Json:
        return config

    def default_action(self, state: State, seat: int) -> Action:
        return bots.decide(view.view_of(state, seat), "normal", min)

    def advise(self, state: State, seat: int, earlier: Iterable[State]) -> Advice:
        return advice.advise(state)

    def bot(self, level: BotLevel, rng: Random) -> Bot:
        return bots.TrayBot(level, rng)

    def redeal_unseen(self, state: State, seat: int | None, rng: Random) -> State:
        hidden = {t.id: t.face for t, covers in with_covers(state.tiles) if is_hidden(covers)}
        faces = dict(zip(hidden, shuffled(hidden.values(), rng), strict=True))
        tiles = tuple(replace(tile, face=faces.get(tile.id, tile.face)) for tile in state.tiles)
        return replace(
            state, tiles=tiles, level=replace(state.level, shuffle_seed=f"{rng.random()}")
        )

    def variant(self, state: State) -> str:
        level = state.level
        usual = Config(tile_count=GRADES[level.difficulty].tile_count)
        parts: list[str] = [level.difficulty, *[level.mode] * (level.mode != usual.mode)]
        for given, default, names in (
            (level, usual, ("tile_count", "capacity", "match_count")),
            (level.power_ups, usual.power_ups, PowerUps.__struct_fields__),
        ):
            changed = (name for name in names if getattr(given, name) != getattr(default, name))
            parts += [f"{name} {getattr(given, name)}" for name in changed]
        return ", ".join(parts)

    def cost(self, state: State) -> int | None:
        return None if state.tiles else view.power_ups_used(state)
