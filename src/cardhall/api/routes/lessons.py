"""Tables for a game's tutorial. The caller names a lesson, and never a deal."""

import secrets

from litestar import post
from litestar.params import FromPath

from cardhall.api.auth import App, Caller
from cardhall.api.bodies import Body, Name, one_line
from cardhall.api.routes.lobby import room_for_a_table
from cardhall.engine.registry import find_teacher
from cardhall.tables.model import Pace, Settings
from cardhall.tables.refusals import NotFound
from cardhall.tables.snapshot import Snapshot


class LessonBody(Body):
    name: Name = ""
    pace: Pace = "brisk"

    def __post_init__(self) -> None:
        self.name = one_line(self.name, "name")


@post("/games/{game:str}/lessons/{lesson:str}", status_code=200)
async def open_lesson(
    game: FromPath[str], lesson: FromPath[str], data: LessonBody, caller: Caller, services: App
) -> Snapshot:
    teacher = find_teacher(game)
    config = teacher.lesson_config(lesson) if teacher else None
    if config is None:
        raise NotFound("not_found", f"The game {game} has no such lesson.")
    async with room_for_a_table(services, caller):
        settings = Settings(
            game=game,
            name=data.name,
            rounds=1,
            is_private=True,
            turn_seconds=0,
            pace=data.pace,
            hints=False,
            # A password that nobody knows, so that not even a lost seat can be asked for.
            password_hash=await services.heavy.hash_password(secrets.token_urlsafe()),
        )
        return await services.hall.create_lesson(caller, settings, config)


ROUTES = (open_lesson,)
