"""Memory as a `Game`."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.extensions import Extensions
from cardhall.engine.game import Bot, BotLevel, Thinking
from cardhall.engine.rng import shuffled
from cardhall.engine.values import Json, to_json
from cardhall.games.memory_match import steps, view
from cardhall.games.memory_match.bots import MemoryBot, next_card
from cardhall.games.memory_match.config import completed, read_config
from cardhall.games.memory_match.deck_play import DECK_PLAY
from cardhall.games.memory_match.encoder import MemoryEncoder
from cardhall.games.memory_match.state import Board, Card, CardPicture, State
from cardhall.games.memory_match.variant import variant_of
from cardhall.games.memory_match.word_lists.reader import read_deck

FLIP_BACK, TIME_LIMIT = "flip_back", "time_limit"


class MemoryMatch:
    name = "memory_match"
    title = "Memory"
    default_seats = 1
    deal_keys = frozenset({"layout"})
    state_type = State
    view_type = view.MemoryView
    extensions = Extensions(read_deck=read_deck, deck_play=DECK_PLAY)

    get_state = staticmethod(view.view_of)
    result = staticmethod(view.result_of)
    encoder = MemoryEncoder

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        prepared: Json = to_json(completed(read_config(config), seats, rng))
        return prepared

    def init(self, config: Json) -> State:
        if config.get("layout") is None:
            raise InvalidConfig("The config has no layout.")
        groups = config["faces"]
        pair_ids = {face: index for index, group in enumerate(groups) for face in group}
        settled = {name: config[name] for name in Board.__struct_fields__}
        return State(
            board=Board(**settled),
            cards=tuple(
                _card(config, n, pair_ids[face], face) for n, face in enumerate(config["layout"])
            ),
            scores=(0,) * config["seats"],
            current_player_index=config["first_player_index"],
        )

    def dispatch(self, state: State, event: Event) -> State:
        if event.seat is None:
            if event.action_data["name"] == TIME_LIMIT:
                return replace(state, timed_out=True)
            return steps.flip_back_mismatched(state)
        card_id = flipped_card(event)
        flipped = steps.flip_card(state, card_id)
        if flipped is state:
            raise IllegalAction(f"Card {card_id} is already up.")
        return flipped

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.current_player_index,) if steps.may_flip(state) else ()

    def answers_in_secret(self, state: State) -> bool:
        return False

    def timers(self, state: State) -> Sequence[Timer]:
        if steps.is_over(state):
            return ()
        board, running = state.board, []
        if steps.check_match(state).should_flip_back:
            seconds = board.flip_back_delay_ms / 1000
            running.append(Timer(FLIP_BACK, "pause", seconds, shows_position=True))
        if board.time_limit_seconds and state.seen:
            running.append(Timer(TIME_LIMIT, "limit", board.time_limit_seconds))
        return running

    def score_changes(self, state: State) -> Sequence[int]:
        return state.scores

    def next_config(self, config: Json, state: State) -> Json:
        """Whoever would have been next starts."""
        return config | {"first_player_index": (state.current_player_index + 1) % len(state.scores)}

    def default_action(self, state: State, seat: int) -> Action:
        """A card that has not been up, if there is one, so that even an idle table learns."""
        down = [card.id for card in state.cards if card.state == "face_down"]
        new = [card_id for card_id in down if card_id not in state.seen]
        return view.flip(new[0]) if new else self.hint(state, seat)

    def hint(self, state: State, seat: int) -> Action:
        known = {n: state.cards[n].pair_id for n in state.seen}
        return view.flip(next_card(view.view_of(state, seat), known, min))

    def bot(self, level: BotLevel, rng: Random) -> Bot:
        return MemoryBot(level, rng)

    def bot_thinking(self, view: object) -> Thinking:
        return "short"

    def redeal_unseen(self, state: State, seat: int | None, rng: Random) -> State:
        unseen = [card for card in state.cards if card.id not in state.seen]
        moved = {
            a.id: replace(b, id=a.id) for a, b in zip(unseen, shuffled(unseen, rng), strict=True)
        }
        return replace(state, cards=tuple(moved.get(card.id, card) for card in state.cards))

    def variant(self, state: State) -> str:
        return variant_of(state, state.board.flip_back_delay_ms)

    def variant_without_pauses(self, state: State) -> str:
        return variant_of(state, delay_ms=0)

    def cost(self, state: State) -> int | None:
        return state.moves_count if steps.check_win(state) else None


def _card(config: Json, place: int, pair_id: int, face: str) -> Card:
    if face in config.get("pictures", ()):
        return Card(place, pair_id, face, picture=CardPicture(config["pictures"][face]))
    languages = config.get("languages")
    if language := languages and languages[config["faces"][pair_id].index(face)]:
        return Card(place, pair_id, face, language=language)
    return Card(place, pair_id, face)


def flipped_card(event: Event) -> int:
    if event.action_type != "flip" or event.action_data.keys() != {"card_id"}:
        raise IllegalAction(f"The only action is flip {{card_id}}, not {event.action_type!r:.40}.")
    card_id: int = event.action_data["card_id"]
    return card_id
