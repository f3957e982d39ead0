"""A circle's weekly time. It keeps to the clock of one zone, through daylight saving."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

EVENING_SECONDS = 3 * 3600
"""An evening is still the next one for this long after it begins."""
REMINDER_SECONDS = 30 * 60
CALENDAR_YEARS = 15
"""How far ahead a calendar file spells out its zone's changes."""


class Weekly(Struct, frozen=True):
    weekday: int
    """0 is Monday."""
    time: str
    """Such as `19:30`."""
    zone: str
    """Such as `Asia/Shanghai`."""

    def first_after(self, moment: float) -> datetime:
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(moment, zone).date()
        day = today + timedelta((self.weekday - today.weekday()) % 7 - 7)
        while (
            start := datetime.combine(day, time.fromisoformat(self.time), zone)
        ).timestamp() <= moment:
            day += timedelta(7)
        return start

    def next_evening(self, now: float) -> float:
        return self.first_after(now - EVENING_SECONDS).timestamp()

    def next_reminder(self, now: float) -> float:
        return self.first_after(now + REMINDER_SECONDS).timestamp() - REMINDER_SECONDS


def calendar_file(
    weekly: Weekly, circle_id: str, name: str, revision: int, url: str | None, now: float
) -> bytes:
    """A later file for the same circle replaces the event in a calendar."""
    from icalendar import Calendar, Event

    event, start = Event(), weekly.first_after(now - EVENING_SECONDS)
    fields = {
        "uid": f"{circle_id}@cardhall",
        "sequence": revision,
        "dtstamp": datetime.fromtimestamp(now, UTC),
        "dtstart": start,
        "duration": timedelta(seconds=EVENING_SECONDS),
        "rrule": {"freq": "weekly"},
        "summary": name,
        "url": url,
    }
    for key, value in fields.items():
        if value is not None:
            event.add(key, value)
    calendar = Calendar()
    calendar.add("prodid", "-//Cardhall//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    first = start.date() - timedelta(366)
    calendar.add_missing_timezones(first, first + timedelta(366 * CALENDAR_YEARS))
    return bytes(calendar.to_ical())
