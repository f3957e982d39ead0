from datetime import datetime
from types import SimpleNamespace

import pytest

from cardhall.accounts.permits import ByHost
from cardhall.api.runtime.announcements import Announcements
from cardhall.circles import changes
from cardhall.circles.weekly import Weekly
from cardhall.store.circles.store import CircleStore


def moment(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


@pytest.mark.parametrize(
    ("time", "now", "evening"),
    [
        ("19:30", "2027-03-03T00:00", "2027-03-08T00:30"),
        ("19:30", "2027-03-08T03:29", "2027-03-08T00:30"),  # It is still going on.
        ("19:30", "2027-03-08T03:31", "2027-03-14T23:30"),  # The clocks have gone forward.
        ("19:30", "2027-11-02T00:00", "2027-11-08T00:30"),  # And back.
        ("02:30", "2027-03-10T00:00", "2027-03-14T07:30"),  # A time that is skipped.
        ("01:30", "2027-11-02T00:00", "2027-11-07T05:30"),  # One that comes twice.
    ],
)
def test_the_evening_keeps_to_its_zones_clock(time, now, evening):
    assert Weekly(6, time, "America/New_York").next_evening(moment(now)) == moment(evening)


@pytest.mark.anyio
async def test_one_reminder_goes_to_all_who_have_not_said_no(rig):
    ann, bo, sent = await rig.guest(), await rig.guest(), []
    store, now = CircleStore(rig.database, rig.clock.now), rig.clock.now()
    circle = changes.join(changes.found("1", "Ours", "link", ann, now), bo, now)
    weekly = Weekly(datetime.fromtimestamp(now + 3 * 86_400).weekday(), "20:00", "UTC")
    circle = changes.set_weekly(circle, circle.caller(ann.id), weekly, now)
    await store.insert(ByHost(), changes.answer(circle, circle.caller(bo.id), False, now))
    push = SimpleNamespace(
        notify=lambda ids, notification: sent.append((set(ids), notification.at))
    )
    evening, week = weekly.next_evening(now), 7 * 86_400
    # Too early, twice in time, in time the next week, and then too late.
    for at in (-1801, -1799, -1700, week - 60, 2 * week + 1):
        await rig.clock.advance(evening + at - rig.clock.now())
        await Announcements(None, push, store, rig.clock).remind()
    assert sent == [({ann.id}, evening), ({ann.id, bo.id}, evening + week)]
