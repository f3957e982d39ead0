"""What any solo game's cases have: configs with their fates, and rounds step by step."""

import re

import msgspec

import cardhall
from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.events import Action, Event
from cardhall.engine.registry import find_game
from cardhall.engine.rng import token
from cardhall.engine.values import to_json

ALWAYS_TRIED = [
    Event("tick", {"name": "no_such_timer"}),
    Event("give_up", {}),
    Event("give_up", {}, seat=1),
    Event("dance", {}, seat=0),
]


def refusal(error, given):
    """Its class, and what the copy's message must hold."""
    message = str(error)
    if message.startswith("Not a valid"):  # msgspec's words are its own, but not its path.
        path = re.search(r"`(\$[\w.]*)", message)
        message = path[1] if path else message.partition(":")[0]
    elif "\\" in message or re.search(rb"\d{16}", msgspec.json.encode(given)):
        message = ""  # JavaScript writes no such escapes, and holds no such number.
    return {"name": type(error).__name__, "says": message}


def config_case(name, asked, rng):
    case = {"asked": asked, "seed": rng.choice([token(rng), rng.randrange(-9, 10**12)])}
    try:
        match = cardhall.Match(name, asked, seed=case["seed"])
    except InvalidConfig as error:
        return case | {"refusal": refusal(error, asked)}
    prepared, game = match.record()["config"], find_game(name)
    state, ranking = game.init(prepared), capabilities_of(game).ranking
    return case | {
        "prepared": prepared,
        "view": game.get_state(state, 0),
        "variants": [ranking.variant(state), ranking.variant_without_pauses(state)],
    }


def round_case(name, asked, player, rng, most_steps=5000):
    """`player` has `study(state)`, `doubtful_events(state)`, and `move(state, study)`."""
    case, game = config_case(name, asked, rng), find_game(name)
    match, state = cardhall.Match(name, asked, seed=case["seed"]), game.init(case["prepared"])
    steps = []
    while True:
        steps.append(step := _step(game, state, player))
        if game.result(state) or len(steps) > most_steps:
            break
        if isinstance(move := player.move(state, step), Action):
            event = referee.with_outcome(game, state, move.by(0))
            match.act(0, to_json(move))
        else:
            event = move.tick()
            match.tick(move.name)
        state = referee.advance(game, state, event)
    record = match.record()
    return case | {
        "steps": steps,
        "record": record,
        "score_change": game.score_changes(state)[0],
    }


def _step(game, state, player):
    may_act = bool(game.waiting_for(state))
    return {
        "view": game.get_state(state, 0),
        "may_act": may_act,
        "timers": game.timers(state),
        "result": game.result(state),
        "cost": game.cost(state),
        "tried": [_tried(game, state, e) for e in (*ALWAYS_TRIED, *player.doubtful_events(state))],
        **(player.study(state) if may_act else {}),
    }


def _tried(game, state, event):
    try:
        referee.advance(game, state, event)
    except IllegalAction as error:
        return {"event": event, "refusal": refusal(error, event)}
    return {"event": event}
