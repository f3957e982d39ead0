"""Plays one seat with an arena bot: a new bot for each round, which observes every position."""

import copy
import inspect
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from cardhall.arena.bot_loader import BotFailed, Factory, running_bot_code
from cardhall.cli.play.client import Json, Refused, TableClient
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.values import parse, to_json

MOVE_SECONDS = {"natural": 0.6, "brisk": 0.3, "instant": 0}
"""The least that a move takes, so that people can follow it, and an easy choice does not show."""
RESULT_SECONDS = {"natural": 6, "brisk": 3, "instant": 0}
"""How long a result stays up at a table where only bots play."""
MOVED_ON = ("stale_step", "out_of_turn", "paused", "wrong_status", "not_seated", "forbidden")
"""The table changed while a request was on its way, and the next snapshot will say how."""


def play_seat(table: TableClient, bot_id: str, factory: Factory, say: Callable[[str], None]) -> str:
    """From asking for a seat until the bot has none. Gives the reason why it has stopped."""
    table.send("POST", f"{table.path}/request-bot-seat")
    status, current = "", None
    for snapshot in table.snapshots():
        try:
            if current and current.number != snapshot["round_number"]:
                current.close()
                current = None
            if snapshot["seat"] is not None and snapshot["view"] is not None:
                current = current or Round(table, snapshot, factory, say)
                current.play(snapshot)
        except Refused as refusal:
            if refusal.code not in MOVED_ON:
                raise
        if snapshot["status"] == "finished":
            return "The table has ended."
        now = _status_of(snapshot, bot_id)
        if now is None and status.startswith("Seated"):
            return "The bot no longer has a seat: the owner has removed it, or a person has it."
        if now is None:
            raise Refused("", "The table's owner has not given the bot a seat.")
        if now != status:
            say(status := now)
    raise AssertionError("The snapshots never end.")


def _status_of(snapshot: Json, bot_id: str) -> str | None:
    if snapshot["seat"] is not None:
        return f"Seated at seat {snapshot['seat']}."
    for request in snapshot["bot_requests"]:
        if request["user"]["id"] == bot_id:
            if request["seat_index"] is None:
                return "Waiting for the table's owner to accept the bot, on the table's page."
            return "Accepted. The bot plays from the next deal."
    return None


class Round:
    def __init__(
        self, table: TableClient, snapshot: Json, factory: Factory, say: Callable[[str], None]
    ) -> None:
        self.number, self._seat = snapshot["round_number"], snapshot["seat"]
        self._table, self._say = table, say
        self._view: Json = {}
        self._views_seen = 0
        self._choice: Json | None = None
        """Kept until it is played, so that a pause does not ask the bot twice."""
        self._is_reported = False
        with self._running():
            self._bot = factory(secrets.randbits(32))

    def play(self, snapshot: Json) -> None:
        step = self._catch_up()
        if snapshot["view"]["result"] is not None:
            self._finish(snapshot)
            return
        is_running = snapshot["status"] == "playing" and not snapshot["paused"]
        if is_running and step is not None and self._view["legal_actions"]:
            self._move(step, MOVE_SECONDS[snapshot["pace"]])

    def close(self) -> None:
        """The next deal can come before the bot has seen this round's end."""
        if self._view.get("result") is None:
            self._catch_up()

    def _catch_up(self) -> int | None:
        """Shows the bot what it has not seen. Snapshots will not do: they skip positions."""
        path = f"{self._table.path}/rounds/{self.number}/views"
        while True:
            page = self._table.send("GET", path, seat=self._seat, after=self._views_seen)
            for view in page["views"]:
                self._view, self._views_seen, self._choice = view, self._views_seen + 1, None
                if self._view["result"] is None and hasattr(self._bot, "observe"):
                    with self._running():
                        self._bot.observe(copy.deepcopy(self._view))
            step: int | None = page["step"]
            if step is not None or not page["views"] or self._view["result"] is not None:
                return step

    def _move(self, step: int, least_seconds: float) -> None:
        due = time.monotonic() + least_seconds
        self._choice = choice = self._choice or self._choose()
        time.sleep(max(0, due - time.monotonic()))
        request = {"table_id": self._table.table_id, "step": step}
        try:
            self._table.send(
                "POST", "/game/action", **request, request_id=secrets.token_hex(), **choice
            )
        except Refused as refusal:
            if refusal.code in ("illegal_action", "invalid_request", "body_too_large"):
                raise self._illegal(choice, refusal) from None
            raise
        self._choice = None

    def _choose(self) -> Json:
        with self._running():
            choice = self._bot.choose(copy.deepcopy(self._view))
        try:
            action: Json = to_json(parse(choice, Action, IllegalAction, "action"))
        except IllegalAction as error:
            raise self._illegal(choice, error) from None
        return action

    def _finish(self, snapshot: Json) -> None:
        own = snapshot["seats"][self._seat]
        if not self._is_reported:
            self._say(f"Round {self.number} is over. The bot's total is {own['score']}.")
            self._is_reported = True
        if snapshot["status"] == "playing" and not own["ready"]:
            time.sleep(RESULT_SECONDS[snapshot["pace"]])
            self._table.send("POST", f"{self._table.path}/ready")

    def _running(self) -> AbstractContextManager[None]:
        return running_bot_code(f"In round {self.number}, the bot")

    def _illegal(self, choice: object, cause: Exception) -> BotFailed:
        return BotFailed(
            f"In round {self.number}, the bot chose an illegal action: {choice!r:.300}\n{cause}\n"
            f"The legal actions were: {self._view['legal_actions']!r:.1000}"
            f"{_source_of(self._bot.choose)}"
        )


def _source_of(function: Any) -> str:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return f'\n  File "{code.co_filename}", line {code.co_firstlineno}, in choose' if code else ""
