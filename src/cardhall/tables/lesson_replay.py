"""A lesson with no table behind it: the learner's moves are played again for each request."""

from collections.abc import Iterator, Sequence
from random import Random

from cardhall.common.user import User
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action, due_timer
from cardhall.engine.game import Bot
from cardhall.engine.values import Json, parse, to_json
from cardhall.tables.commands.create import CreateLesson
from cardhall.tables.model import Settings
from cardhall.tables.state import TableState
from cardhall.tables.transaction import TableTransaction
from cardhall.tables.views.snapshot import Snapshot, Snapshots

LEARNER = User("learner", "Learner", is_bot=False, bot_level=None, avatar=None)
LEARNER_SEAT = 0


def replay_lesson(settings: Settings, config: Json, moves: Sequence[Action]) -> list[Snapshot]:
    """One snapshot for each step from the last of `moves` until the learner is next asked."""
    rng = Random(0)  # The same moves must always lead to the same position.
    tx = CreateLesson("lesson", LEARNER, settings, config).build(now=0, rng=rng)
    tx.note(code=None)
    tx.update_seat(LEARNER_SEAT, connected=True)
    bot = tx.state.game.bot("normal", rng)

    states = list(_until_learner_is_asked(tx, bot))
    for move in moves:
        tx.play(move.by(LEARNER_SEAT))
        states = list(_until_learner_is_asked(tx, bot))
    last_of_each_step = {state.table.step: state for state in states}.values()
    return [Snapshots(each, 0, None).for_user(LEARNER.id) for each in last_of_each_step]


def _until_learner_is_asked(tx: TableTransaction, bot: Bot) -> Iterator[TableState]:
    yield tx.state
    while LEARNER_SEAT not in (waiting := tx.state.waiting_for):
        if waiting:
            choice = bot.choose(to_json(tx.state.view(waiting[0])))
            tx.play(parse(choice, Action, IllegalAction, "action").by(waiting[0]))
        elif timer := due_timer(tx.state.timers):
            tx.play(timer.tick())
        else:
            return
        yield tx.state
