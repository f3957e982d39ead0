"""Turns what has happened at tables, and the time of day, into notices and notifications."""

import asyncio
from contextlib import suppress
from functools import partial

from cardhall.accounts.permits import ByHost
from cardhall.circles import reminders
from cardhall.common.clock import Clock
from cardhall.common.notices import Notice, Notices
from cardhall.common.refusals import Refusal
from cardhall.common.store_errors import StoreUnavailable
from cardhall.push.model import Notification
from cardhall.push.sender import Sender
from cardhall.store.circles.store import CircleStore
from cardhall.tables.events import TableChanged, TableEvent, TurnBegan
from cardhall.tables.model import Table
from cardhall.tables.views.lobby import summary

REMINDER_CHECK_SECONDS = 60


class Announcements:
    def __init__(self, notices: Notices, push: Sender, circles: CircleStore, clock: Clock) -> None:
        self._notices = notices
        self._push = push
        self._circles = circles
        self._clock = clock

    def on_event(self, event: TableEvent) -> None:
        if isinstance(event, TurnBegan):
            self._push.notify(
                [event.user_id], Notification("turn", event.table_id, event.table_name)
            )
        elif isinstance(event, TableChanged) and (circle_id := event.after.settings.circle_id):
            before, after = event.before, event.after
            if before is None or _shown_in_circle(before) != _shown_in_circle(after):
                self._notices.publish(Notice(circle_id, "circle"))
            if before and before.rounds_finished != after.rounds_finished:
                self._notices.publish(Notice(circle_id, "ledger"))

    def on_viewers_changed(self, table_id: str) -> None:
        self._notices.publish(Notice(table_id, "watchers"))

    async def keep_reminding(self) -> None:
        while True:
            with suppress(StoreUnavailable):
                await self.remind()
            await asyncio.sleep(REMINDER_CHECK_SECONDS)

    async def remind(self) -> None:
        for circle_id in await self._circles.ids_to_remind():
            now = self._clock.now()
            with suppress(Refusal):  # It has just been deleted.
                change = partial(reminders.with_next_reminder, now=now)
                circle, _ = await self._circles.change(ByHost(), circle_id, change)
                if due := reminders.due_reminder(circle, now):
                    evening, user_ids = due
                    self._push.notify(
                        user_ids, Notification("reminder", circle.id, circle.name, at=evening)
                    )


def _shown_in_circle(table: Table) -> object:
    return summary(table), [seat.connected for seat in table.seats]
