"""`view_of`, written straight into JSON values: converting it makes random play 29% slower.

The conformance suite holds the two equal at every position.
"""

from functools import lru_cache

from msgspec.structs import asdict

from cardhall.engine.values import Json, to_json
from cardhall.games.four_color.rules.barred import barred_moves
from cardhall.games.four_color.rules.legal import legal_actions
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from cardhall.games.four_color.rules.state import State
from cardhall.games.four_color.rules.view import FourColorView

_FIELDS: Json = dict.fromkeys(FourColorView.__struct_fields__)
_plain_rules = lru_cache(maxsize=1024)(asdict)


def plain_view_of(state: State, seat: int | None) -> Json:
    rules, offered, move, deck_count = state.rules, state.offered, state.last_move, len(state.deck)
    actions = []
    for action in () if seat is None else legal_actions(state, seat):
        kind, data = action.action_type, action.action_data
        data = {"cards": [*data["cards"]]} if kind == "chi" else data.copy()
        actions.append({"action_type": kind, "action_data": data})
    melds = []
    for own in state.melds:  # Loops, since on Python 3.11 each comprehension is a call.
        shown: list[Json] = []
        melds.append(shown)
        for meld in own:
            shown.append({"kind": meld.kind, "cards": [*meld.cards]})
    view = _FIELDS.copy()
    view["seat"] = seat
    view["rules"] = rules.name
    view["house_rules"] = _plain_rules(rules).copy()
    view["phase"] = state.phase
    view["dealer_index"] = state.dealer_index
    view["current_player_index"] = state.current_player_index
    view["revealed_card"] = state.revealed_card
    view["revealed_card_held"] = state.revealed_card_held
    view["hand"] = [] if seat is None else [*state.hands[seat]]
    view["hand_counts"] = [*map(len, state.hands)]
    view["deck_count"] = deck_count
    view["flips_left"] = deck_count - rules.cards_left_at_draw
    view["melds"] = melds
    view["discards"] = [*map(list, state.discards)]
    view["owed"] = [*state.owed]
    view["legal_actions"] = actions
    view["barred"] = []
    rule_set = RULE_SETS[rules.name]
    if rule_set.limits and seat is not None:
        view["barred"] = to_json(barred_moves(state, seat))
    if rule_set.count_trash and seat is not None:
        view["trash"] = rule_set.count_trash(state.holding(seat))
    if state.declared and state.phase != "declare":
        view["declared"] = [*state.declared]
    if offered:
        view["offered"] = {"card": offered.card, "seat": offered.seat, "source": offered.source}
    if move:
        cards = [*move.cards]
        view["last_move"] = {"seat": move.seat, "action_type": move.action_type, "cards": cards}
    if state.result:
        view["result"], view["settlement"] = to_json((state.result, state.settlement))
    return view
