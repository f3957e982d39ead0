"""What nodes tell one another besides tables' business: sign-outs, heartbeats and notices."""

from functools import partial

from msgspec import Struct

from cardhall.api.realtime.connections import Connections
from cardhall.cluster.bus import EVERYONE, Bus
from cardhall.common.clock import Clock
from cardhall.common.notices import Notice, Notices


class _SignedOut(Struct):
    user_id: str


class _Heartbeat(Struct):
    user_id: str
    link: str


class _Published(Struct):
    notice: Notice
    hidden_from: list[str]


def share_connections(bus: Bus, connections: Connections, clock: Clock) -> None:
    connections.on_sign_out = lambda user_id: bus.send(EVERYONE, _SignedOut(user_id))
    connections.on_stray_heartbeat = lambda user_id, link: bus.send(
        EVERYONE, _Heartbeat(user_id, link)
    )
    bus.handle(_SignedOut, lambda _, out: clock.spawn(partial(connections.recheck, out.user_id)))
    bus.handle(
        _Heartbeat,
        lambda _, beat: connections.note_heartbeat(beat.user_id, beat.link, pass_on=False),
    )


def share_notices(bus: Bus, notices: Notices) -> None:
    notices.on_publish = lambda notice, ids: bus.send(EVERYONE, _Published(notice, list(ids)))
    bus.handle(_Published, lambda _, sent: notices.deliver(sent.notice, sent.hidden_from))
    bus.on_found.append(lambda _: notices.resend_all())
