from random import Random

import pytest
from msgspec.structs import force_setattr, replace

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance import Nonconformance, check_game
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.game import Advice
from cardhall.engine.registry import find_game, game_names
from cardhall.games.four_color.game import FourColor


@pytest.mark.slow
@pytest.mark.parametrize("name", game_names())
def test_every_registered_game_conforms(name):
    check_game(find_game(name), range(15))


@pytest.mark.soak
@pytest.mark.parametrize("first_seed", range(0, 1000, 100))
@pytest.mark.parametrize("name", game_names())
def test_every_registered_game_conforms_for_a_thousand_rounds(name, first_seed):
    check_game(find_game(name), range(first_seed, first_seed + 100))


@pytest.mark.parametrize("name", game_names())
def test_built_in_games_can_deal_their_unseen_cards_again(name):
    assert capabilities_of(find_game(name)).redeal_unseen


class ShowsTheNextCard(FourColor):
    def get_state(self, state, seat):
        return replace(super().get_state(state, seat), revealed_card=state.deck[0])


class HasAWrongShortcut(FourColor):
    def plain_view(self, state, seat):
        return super().plain_view(state, seat) | {"deck": list(state.deck)}


class AcceptsAnything(FourColor):
    def dispatch(self, state, event):
        try:
            return super().dispatch(state, event)
        except IllegalAction:
            return state


class RefusesToDraw(FourColor):
    def dispatch(self, state, event):
        if event.action_type == "draw":
            raise IllegalAction("no")
        return super().dispatch(state, event)


class ChangesItsInput(FourColor):
    def dispatch(self, state, event):
        following = super().dispatch(state, event)
        force_setattr(state, "revealed_card_held", False)
        return following


class ThinksInSeconds(FourColor):
    def bot_thinking(self, view):
        return 2


class ReadsBackWords(FourColor):
    def public_move(self, before, after):
        return "a discard"


class ForgetsItsTimer(FourColor):
    def timers(self, state):
        return ()


class KeepsAListInItsState(FourColor):
    def init(self, config):
        state = super().init(config)
        return replace(state, discards=list(state.discards))


class DealsAnotherWayThanItRecords(FourColor):
    def init(self, config):
        state = super().init(config)
        return replace(state, deck=tuple(self.rng.sample(state.deck, len(state.deck))))

    rng = Random(0)


class AdvisesTheImpossible(FourColor):
    def advise(self, state, seat, earlier):
        return Advice(Action("win"), "win")


class PassesTheDealOffTheTable(FourColor):
    def prepare(self, config, seats, rng):
        return super().prepare({"dealer_index": 0} | config, seats, rng)

    def next_config(self, config, state):
        return config | {"dealer_index": state.dealer_index + 1}


class UsesUpItsAction(FourColor):
    def dispatch(self, state, event):
        following = super().dispatch(state, event)
        if event.seat is not None:
            event.action_data.clear()
        return following


class UsesUpItsOutcome(FourColor):
    def draw_outcome(self, state, event):
        return {"rolls": [1, 2, 3, 4]}

    def dispatch(self, state, event):
        if event.seat is not None:
            event.outcome["rolls"].pop()
        return super().dispatch(state, event)


class DrawsIntoItsAction(FourColor):
    def draw_outcome(self, state, event):
        event.action_data["roll"] = 6


class DrawsABareNumber(FourColor):
    def draw_outcome(self, state, event):
        return 2.0


class HasABotThatCheats(FourColor):
    def bot(self, level, rng):
        bot = super().bot(level, rng)
        bot.choose = lambda view: {"action_type": "win", "action_data": {}}
        return bot


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (ShowsTheNextCard, "depends on cards that it cannot see"),
        (HasAWrongShortcut, "plain_view and get_state differ"),
        (AcceptsAnything, "accepted but not listed"),
        (RefusesToDraw, "listed but refused"),
        (ChangesItsInput, "changed its input"),
        (UsesUpItsAction, "dispatch changed the event"),
        (UsesUpItsOutcome, "dispatch changed the event"),
        (DrawsIntoItsAction, "draw_outcome changed the event"),
        (DrawsABareNumber, "draw_outcome gave a float. It must return a JSON object"),
        (ThinksInSeconds, "bot_thinking gave 2"),
        (ReadsBackWords, "public_move gave"),
        (ForgetsItsTimer, "nothing can happen"),
        (KeepsAListInItsState, "does not survive JSON"),
        (AdvisesTheImpossible, "an illegal hint"),
        (PassesTheDealOffTheTable, "in round 4 at a table, .*the game refuses"),
        (HasABotThatCheats, "the easy bot chose"),
        (DealsAnotherWayThanItRecords, "init gave two different results"),
    ],
)
def test_a_broken_game_is_caught_with_its_seed(game, fault):
    with pytest.raises(Nonconformance, match=f"seed 3, .*{fault}"):
        check_game(game(), [3])
