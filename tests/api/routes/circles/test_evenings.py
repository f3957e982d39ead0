import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import icalendar
import pytest

from cardhall.tables.commands import presence
from support.client import assert_refused, received
from support.waiting import eventually


def test_one_button_starts_the_circles_own_table_or_joins_it_even_when_all_tap_together(family):
    people, setup = (
        (family.ann, family.bo, family.cy),
        {"game": "four_color", "config": {"rules": "putian"}},
    )
    setup |= {"pace": "brisk", "turn_seconds": 45, "call_url": "https://meet.example/lin"}
    for wrong in ({"config": {"rules": "none"}}, {"call_url": "javascript:alert(1)"}):
        assert (
            family.ann.http.post(f"{family.path}/table-setup", json=setup | wrong).status_code
            == 400
        )
    family.ann.post(f"{family.path}/table-setup", **setup)
    with ThreadPoolExecutor() as threads:
        shown = list(threads.map(lambda person: person.post(f"{family.path}/play"), people))
    assert sorted(each["seat"] for each in shown) == [0, 1, 2]
    [table] = family.bo.get(f"{family.path}/tables")["tables"]
    again = family.bo.post(f"{family.path}/play")
    assert {each["id"] for each in shown} == {table["id"]} == {again["id"]}
    assert [
        again[key] for key in ("rules", "pace", "turn_seconds", "call_url", "circle_id", "locked")
    ] == ["putian", "brisk", 45, setup["call_url"], family.id, False]
    family.join("Di").post(f"{family.path}/play")
    assert family.join("Ed").post(f"{family.path}/play")["id"] != table["id"]


def test_a_waiting_table_passes_to_whoever_comes_once_its_owner_is_long_gone(family, monkeypatch):
    table = family.ann.post(f"{family.path}/play")["id"]
    family.bo.post(f"{family.path}/play")

    def seen_by_bo():
        with family.bo.socket(table) as socket:
            shown = received(socket)["snapshot"]
        # Or the news that this socket has closed could be the next one's first snapshot.
        eventually(lambda: not family.bo.get(f"/tables/{table}")["seats"][1]["connected"])
        return shown["owner_id"], [seat["user"]["id"] for seat in shown["seats"] if seat["user"]]

    assert seen_by_bo() == (family.ann.id, [family.ann.id, family.bo.id])
    monkeypatch.setattr(presence, "CIRCLE_SEAT_KEPT_SECONDS", 0)
    assert seen_by_bo() == (family.bo.id, [family.bo.id])


def test_a_weekly_time_has_answers_and_a_calendar_file(family):
    assert_refused(family.bo.http.get(f"{family.path}/calendar.ics"), 409, "no_evening")
    weekly = {"weekday": 6, "time": "19:30", "zone": "America/New_York"}
    for wrong in ({"zone": "../etc/passwd"}, {"time": "24:00"}, {"weekday": 7}):
        assert_refused(
            family.ann.http.post(f"{family.path}/weekly", json={"weekly": weekly | wrong}),
            400,
            "invalid_request",
        )
    evening = family.ann.post(f"{family.path}/weekly", weekly=weekly)["next_evening"]
    family.bo.post(f"{family.path}/answer", is_coming=True)
    circle = family.cy.post(f"{family.path}/answer", is_coming=False)
    assert [member["is_coming"] for member in circle["members"]] == [None, True, False]
    calendar = icalendar.Calendar.from_ical(
        family.bo.http.get(f"{family.path}/calendar.ics").content
    )
    [event], [zone] = calendar.walk("VEVENT"), calendar.walk("VTIMEZONE")
    assert (event["summary"], event["rrule"]["freq"], zone["tzid"]) == (
        "林家",
        ["WEEKLY"],
        weekly["zone"],
    )
    assert event["dtstart"].dt.timestamp() == evening
    moved = family.ann.post(f"{family.path}/weekly", weekly=weekly | {"weekday": 5})
    assert [member["is_coming"] for member in moved["members"]] == [None] * 3


@pytest.fixture
def phone(family, push_service):
    """Bo's."""
    browser = push_service.new_browser()
    family.bo.post("/push/subscribe", **browser.subscription, language="zh-Hans")
    return browser


def test_a_call_reaches_each_other_member_once_outside_their_quiet_hours(
    family, phone, push_service
):
    own, asleep, now = push_service.new_browser(), push_service.new_browser(), time.time()
    start, end = (
        datetime.fromtimestamp(now + hours * 3600, UTC).strftime("%H:%M") for hours in (-1, 1)
    )
    family.ann.post("/push/subscribe", **own.subscription)
    family.cy.post(
        "/push/subscribe",
        **asleep.subscription,
        quiet_hours={"start": start, "end": end, "zone": "UTC"},
    )
    calls = [family.ann.post(f"{family.path}/call", request_id="a") for _ in range(2)]
    assert family.bo.get(f"{family.path}/chat") == calls[:1]
    notification, headers = phone.next()
    assert notification == {
        "kind": "call",
        "topic": family.id,
        "name": "林家",
        "by": "Ann",
        "at": None,
        "language": "zh-Hans",
    }
    assert headers["Authorization"].endswith(f"k={family.cy.get('/push')['public_key']}")
    assert 1700 < int(headers["TTL"]) <= 1800
    family.bo.post(f"{family.path}/call")
    assert own.next()[0]["by"] == "Bo"
    assert [each.received.qsize() for each in (phone, own, asleep)] == [0, 0, 0]


def test_a_busy_service_is_asked_again_when_it_says_and_an_expired_device_is_forgotten(
    family, phone
):
    phone.replies = [(429, {"Retry-After": "1"}), (410, {})]
    began = time.monotonic()
    family.ann.post(f"{family.path}/call")
    assert phone.next()[0] == phone.next()[0]
    assert time.monotonic() - began >= 1
    eventually(lambda: family.bo.get("/push")["endpoint"] is None)


def test_a_hidden_page_is_told_of_its_turn(family, phone):
    config = {"grid_cols": 4, "grid_rows": 4}
    table = family.table(
        family.ann, family.bo, game="memory_match", seats=2, config=config, name="Pairs"
    )
    family.bo.post(f"{table}/hidden", on=True)
    for _ in range(2):
        person = family.ann if family.ann.get(table)["view"]["legal_actions"] else family.bo
        while legal := (shown := person.get(table))["view"]["legal_actions"]:
            person.act(shown, legal[0])
    assert phone.next()[0].items() >= {"kind": "turn", "name": "Pairs"}.items()


def test_only_a_known_push_service_is_accepted_and_signing_out_ends_it(family, phone):
    for endpoint in ("https://fcm.googleapis.com/fcm/send/a", "https://web.push.apple.com/a"):
        family.cy.post("/push/subscribe", **phone.subscription | {"endpoint": endpoint})
    family.cy.post("/push/unsubscribe")
    wrong = family.cy.http.post(
        "/push/subscribe", json=phone.subscription | {"endpoint": "https://a.example/"}
    )
    assert_refused(wrong, 400, "unknown_push_service")
    assert_refused(
        family.cy.http.post("/push/subscribe", json=phone.subscription | {"p256dh": "AA"}),
        400,
        "invalid_request",
    )
    assert family.bo.get("/auth/export")["notifications"] == [
        {"language": "zh-Hans", "quiet_hours": None}
    ]
    family.bo.post("/auth/logout")
    family.cy.post("/push/subscribe", **phone.subscription)
    family.ann.post(f"{family.path}/call")
    assert phone.next()[0]["language"] == "en"
