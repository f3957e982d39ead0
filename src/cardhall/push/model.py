"""Devices that take notifications, and what they are sent."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from msgspec import Struct

KNOWN_HOSTS = ("fcm.googleapis.com",)
KNOWN_DOMAINS = (".push.apple.com", ".push.services.mozilla.com", ".notify.windows.com")

Kind = Literal["call", "reminder", "turn"]
SECONDS_TO_LIVE: dict[Kind, int] = {"call": 1800, "reminder": 1800, "turn": 60}


class QuietHours(Struct, frozen=True):
    start: str
    end: str
    zone: str

    def includes(self, moment: float) -> bool:
        time = datetime.fromtimestamp(moment, ZoneInfo(self.zone)).strftime("%H:%M")
        if self.start <= self.end:
            return self.start <= time < self.end
        return time >= self.start or time < self.end


class Device(Struct, frozen=True, kw_only=True):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    quiet_hours: QuietHours | None
    site: str
    """The host name of the page, which tells a push service who is sending."""
    blocked_until: float = 0
    """Its service has asked to be left alone until then."""


class Notification(Struct, frozen=True):
    """The device puts it into words."""

    kind: Kind
    topic: str
    """The id of the circle or the table."""
    name: str
    by: str = ""
    at: float | None = None
    language: str = ""


def is_known_service(endpoint: str, other_origins: Collection[str]) -> bool:
    """A user chooses the endpoint, so any other would let them aim the server's requests."""
    if not endpoint.isascii() or not endpoint.isprintable() or "\\" in endpoint or " " in endpoint:
        return False
    try:
        parts = urlsplit(endpoint)
    except ValueError:
        return False
    if f"{parts.scheme}://{parts.netloc}" in other_origins:
        return True
    is_plain = parts.scheme == "https" and parts.netloc.replace(".", "").replace("-", "").isalnum()
    return is_plain and (parts.netloc in KNOWN_HOSTS or parts.netloc.endswith(KNOWN_DOMAINS))
