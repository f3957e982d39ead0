from datetime import UTC, datetime

import pytest

from cardhall.push.model import QuietHours, is_known_service


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=a", True),
        ("https://ours.example/a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.a.example/a", False),
        ("https://fcm.googleapis.com@a.example/a", False),
        ("https://a.example\\@fcm.googleapis.com/a", False),
        ("https://a.example#.push.apple.com", False),
        ("https://notpush.apple.com/a", False),
        ("https://ours.example:1/a", False),
        ("https://[", False),
    ],
)
def test_an_endpoint_must_be_plainly_a_known_services(endpoint, is_known):
    assert is_known_service(endpoint, ["https://ours.example"]) == is_known


def test_quiet_hours_run_through_midnight_in_their_own_zone():
    night = QuietHours("22:00", "08:00", "Asia/Shanghai")
    hours = [
        h for h in range(24) if night.includes(datetime(2027, 1, 1, h, tzinfo=UTC).timestamp())
    ]
    assert hours == list(range(14, 24))
