"""Reminding a circle shortly before its weekly evening."""

from msgspec.structs import replace

from cardhall.circles.model import Circle
from cardhall.circles.weekly import REMINDER_SECONDS


def with_next_reminder(circle: Circle, now: float) -> Circle:
    """Of several nodes, only the first to store this sees a change, and that one reminds."""
    is_due = circle.remind_at is not None and circle.remind_at <= now
    return (
        replace(circle, remind_at=circle.weekly and circle.weekly.next_reminder(now))
        if is_due
        else circle
    )


def due_reminder(circle: Circle, now: float) -> tuple[float, list[str]] | None:
    """The evening, and all who have not said no to it. None if it has begun already."""
    if circle.remind_at is None or not 0 <= now - circle.remind_at < REMINDER_SECONDS:
        return None
    evening = circle.remind_at + REMINDER_SECONDS
    asked = (each for each in circle.members if each.is_coming or each.answered_for != evening)
    return evening, [each.user.id for each in asked]
