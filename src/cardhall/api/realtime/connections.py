"""The open connections: counted against their limits, and closed when their token is revoked."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from cardhall.accounts.model import Identity
from cardhall.api.runtime.limits import Limits
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription
from cardhall.store.accounts.tokens import TokenStore


@dataclass(eq=False)
class LiveConnection:
    identity: Identity
    subscription: Subscription
    name: str | None
    """Given by a client that promises heartbeats."""
    heard_at: float


class Connections:
    def __init__(self, limits: Limits, tokens: TokenStore, now: Callable[[], float]) -> None:
        self.on_sign_out: Callable[[str], None] = lambda _user_id: None
        self.on_stray_heartbeat: Callable[[str, str], None] = lambda _user_id, _name: None
        self._tokens = tokens
        self._limits = limits
        self._now = now
        self._by_user: dict[str, set[LiveConnection]] = {}

    def __len__(self) -> int:
        return sum(map(len, list(self._by_user.values())))

    async def check_room(self, identity: Identity) -> None:
        await self._limits.connections_by_user.check(identity.user.id)
        await self._limits.connections_by_address.check(identity.address)

    @asynccontextmanager
    async def open(
        self,
        identity: Identity,
        watch: Callable[[], Awaitable[Subscription]],
        name: str | None = None,
    ) -> AsyncIterator[LiveConnection]:
        user_id = identity.user.id
        async with (
            self._limits.connections_by_user.hold(user_id),
            self._limits.connections_by_address.hold(identity.address),
        ):
            connection = LiveConnection(identity, await watch(), name, self._now())
            self._by_user.setdefault(user_id, set()).add(connection)
            try:
                yield connection
            finally:
                connection.subscription.close()
                self._by_user[user_id].discard(connection)
                if not self._by_user[user_id]:
                    del self._by_user[user_id]

    def note_heartbeat(self, user_id: str, name: str, *, pass_on: bool = True) -> None:
        named = [
            connection for connection in self._by_user.get(user_id, ()) if connection.name == name
        ]
        for connection in named:
            connection.heard_at = self._now()
        if pass_on and not named:
            self.on_stray_heartbeat(user_id, name)

    async def close_revoked(self, user_id: str) -> None:
        """On every node, once some of the user's devices have been signed out."""
        self.on_sign_out(user_id)
        await self.recheck(user_id)

    async def recheck(self, user_id: str | None = None) -> None:
        """Close the user's connections, or anyone's, whose tokens have been revoked."""
        users = self._by_user.values() if user_id is None else [self._by_user.get(user_id, set())]
        connections = [connection for own in users for connection in own]
        with suppress(StoreUnavailable):
            known = await self._tokens.known_among(
                {connection.identity.token for connection in connections}
            )
            for connection in connections:
                if connection.identity.token not in known:
                    connection.subscription.close()
