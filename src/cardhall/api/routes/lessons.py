"""A game's tutorial. The caller names a lesson, and never a deal."""

from typing import Annotated

from litestar import post
from litestar.params import FromPath, JSONBody
from msgspec import Meta

from cardhall.api.http.auth import Address, App, Caller
from cardhall.api.http.bodies import Body, Name, check_depth, tidy_name
from cardhall.api.http.passwords import NO_PASSWORD_MATCHES
from cardhall.api.routes.lobby import room_for_a_table
from cardhall.common.refusals import NotFound
from cardhall.engine.events import Action
from cardhall.engine.extensions import find_extensions
from cardhall.engine.values import Json
from cardhall.tables.commands.create import CreateLesson
from cardhall.tables.lesson_replay import replay_lesson
from cardhall.tables.model import Pace, Settings
from cardhall.tables.views.snapshot import Snapshot

MOST_MOVES = 50


class LessonBody(Body):
    name: Name = ""
    pace: Pace = "brisk"

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name, "name")


class LessonMovesBody(Body):
    moves: Annotated[list[Action], Meta(max_length=MOST_MOVES)]

    def __post_init__(self) -> None:
        for move in self.moves:
            check_depth(move.action_data, "action_data")


@post("/games/{game:str}/lessons/{lesson:str}/replay", status_code=200)
async def replay_moves(
    game: FromPath[str],
    lesson: FromPath[str],
    data: JSONBody[LessonMovesBody],
    address: Address,
    services: App,
) -> list[Snapshot]:
    """What the learner sees from their last move until their next. Nothing is stored."""
    await services.limits.lessons_by_address.spend(address)
    config, settings = _config_of(game, lesson), _settings(game, LessonBody())
    return await services.cpu_queue.run(lambda: replay_lesson(settings, config, data.moves))


@post("/games/{game:str}/lessons/{lesson:str}", status_code=200)
async def open_lesson(
    game: FromPath[str],
    lesson: FromPath[str],
    data: JSONBody[LessonBody],
    caller: Caller,
    services: App,
) -> Snapshot:
    """The same lesson at a real table."""
    config = _config_of(game, lesson)
    async with room_for_a_table(services, caller):
        return await services.hall.execute(
            CreateLesson(services.hall.new_table_id(), caller, _settings(game, data), config)
        )


def _config_of(game: str, lesson: str) -> Json:
    config = find_extensions(game).lesson_config(lesson)
    if config is None:
        raise NotFound("not_found", f"The game {game} has no such lesson.")
    return config


def _settings(game: str, chosen: LessonBody) -> Settings:
    return Settings(
        game=game,
        name=chosen.name,
        rounds=1,
        is_private=True,
        turn_seconds=0,
        pace=chosen.pace,
        hints=False,
        password_hash=NO_PASSWORD_MATCHES,  # So not even a lost seat can be asked for.
    )


ROUTES = (replay_moves, open_lesson)
