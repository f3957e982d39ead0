"""One request to a push service (RFC 8030, 8291 and 8292). Its libraries load at first use."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import msgspec

from cardhall.push.model import Device, Notification

TIMEOUT_SECONDS = 10
UNREACHABLE = 503


class Outcome(NamedTuple):
    status: int
    retry_seconds: float | None


def new_private_key() -> str:
    from cryptography.hazmat.primitives.asymmetric import ec

    number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return _base64(number.to_bytes(32))


def public_key_of(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    public = Vapid.from_string(private_key).public_key
    return _base64(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def are_usable_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    with suppress(ValueError):
        point, secret = (urlsafe_b64decode(each + "==") for each in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return len(point) == 65 and len(secret) == 16
    return False


def post(
    device: Device, notification: Notification, private_key: str, seconds_to_live: int, now: float
) -> Outcome:
    """It blocks."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0  # A redirect could lead anywhere.
        try:
            reply = webpush(
                {
                    "endpoint": device.endpoint,
                    "keys": {"p256dh": device.p256dh, "auth": device.auth},
                },
                msgspec.json.encode(notification).decode(),
                Vapid.from_string(private_key),
                {"sub": f"https://{device.site}"},
                timeout=TIMEOUT_SECONDS,
                ttl=seconds_to_live,
                # A newer one of the same kind replaces one that has not been delivered.
                headers={
                    "Urgency": "high",
                    "Topic": f"{notification.kind}{notification.topic}"[:32],
                },
                requests_session=session,
            )
        except WebPushException as error:
            reply = error.response
        except requests.RequestException:
            reply = None
    if reply is None:
        return Outcome(UNREACHABLE, None)
    return Outcome(reply.status_code, _retry_seconds(reply.headers.get("Retry-After", ""), now))


def _retry_seconds(header: str, now: float) -> float | None:
    with suppress(ValueError, OverflowError):
        return (
            int(header) if header.isdecimal() else parsedate_to_datetime(header).timestamp() - now
        )
    return None


def _base64(raw: bytes) -> str:
    return urlsafe_b64encode(raw).rstrip(b"=").decode()
