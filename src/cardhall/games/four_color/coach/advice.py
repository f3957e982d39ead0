"""The hard bot's choices as advice: a hint in play, and a review afterwards."""

from collections.abc import Iterable
from itertools import chain

from cardhall.engine.events import Action, Event
from cardhall.engine.game import Advice, ReviewFinding
from cardhall.games.four_color.bots.base import CLAIMS, holding_after
from cardhall.games.four_color.bots.hard import HardBot, Plan, value_of_being_stuck
from cardhall.games.four_color.coach.reasons import explained
from cardhall.games.four_color.rules.cards import GOLD, in_order, is_gold
from cardhall.games.four_color.rules.holding import sets_of
from cardhall.games.four_color.rules.legal import DRAW, PASS, PLAY, is_stuck
from cardhall.games.four_color.rules.state import State
from cardhall.games.four_color.rules.view import view_of

CLEARLY_BETTER = 0.1
"""Of the rules' swing, so 3 points under `standard`. Less may be the networks' own error."""
MOST_FINDINGS = 3


def advise(state: State, seat: int, earlier: Iterable[State]) -> Advice:
    bot, view = HardBot(), view_of(state, seat)
    if view.phase == "declare":
        every, held = view.legal_actions[-1], tuple(chain(*sets_of(3, view.hand)))
        return Advice(every, "declare", every.action_data | {"held": held})
    if view.legal_actions in ((DRAW,), (PASS,)):  # There is nothing to weigh.
        return explained([Plan(view.legal_actions[0], 0)], view)
    for each in earlier:
        bot.remember(view_of(each, seat))
    return explained(bot.plans(view), view)


def review(steps: Iterable[tuple[State, Event]], seat: int) -> list[ReviewFinding]:
    bot, findings = HardBot(), []
    for index, (state, event) in enumerate(steps):
        bot.remember(view := view_of(state, seat))
        if event.seat == seat and len(view.legal_actions) > 1 and view.phase != "declare":
            played, plans = Action(event.action_type, event.action_data), bot.plans(view)
            own = [plan for plan in plans if _plain(plan.action) == _plain(played)]
            values = [plan.value for plan in own]
            if played.action_type in CLAIMS and is_stuck(holding_after(view, played)):
                values.append(value_of_being_stuck(view))
            gain = plans[0].value - max(values, default=plans[0].value)
            if gain >= CLEARLY_BETTER * view.holding.scoring.swing:
                advice = explained(plans[:1] + own, view)  # Against the move played, and no other.
                findings.append(ReviewFinding(index, played, advice, round(gain, 1)))
    costliest = sorted(findings, key=lambda finding: -finding.gain)[:MOST_FINDINGS]
    return [finding for finding in findings if finding in costliest]


def _plain(action: Action) -> Action:
    """One spelling for moves that come to the same."""
    if action.action_type == "chi":
        return Action("chi", {"cards": in_order(action.action_data["cards"])})
    if action.action_type == "play" and is_gold(action.action_data["card"]):
        return PLAY[GOLD[0]]
    return action
