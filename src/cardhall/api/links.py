"""The open connections: counted against their limits, and cut when their token is revoked."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from cardhall.api.limits import Limits
from cardhall.store.tokens import TokenStore
from cardhall.store.users import Member
from cardhall.tables.feed import Feed
from cardhall.tables.model import User
from cardhall.tables.ports import StoreUnavailable


@dataclass(frozen=True)
class Identity:
    member: Member
    token: str
    address: str

    @property
    def user(self) -> User:
        return self.member.user


@dataclass(eq=False)
class Link:
    identity: Identity
    feed: Feed
    name: str | None
    """Given by a client that promises heartbeats."""
    heard_at: float


class Links:
    def __init__(self, limits: Limits, tokens: TokenStore, now: Callable[[], float]) -> None:
        self.on_sign_out: Callable[[str], None] = lambda _user_id: None
        self.on_stray_heartbeat: Callable[[str, str], None] = lambda _user_id, _name: None
        self._tokens = tokens
        self._limits = limits
        self._now = now
        self._by_user: dict[str, set[Link]] = {}

    def __len__(self) -> int:
        return sum(map(len, list(self._by_user.values())))

    def check_room(self, identity: Identity) -> None:
        self._limits.connections_by_user.check(identity.user.id)
        self._limits.connections_by_address.check(identity.address)

    @asynccontextmanager
    async def open(
        self, identity: Identity, watch: Callable[[], Awaitable[Feed]], name: str | None = None
    ) -> AsyncIterator[Link]:
        user_id = identity.user.id
        with (
            self._limits.connections_by_user.hold(user_id),
            self._limits.connections_by_address.hold(identity.address),
        ):
            link = Link(identity, await watch(), name, self._now())
            self._by_user.setdefault(user_id, set()).add(link)
            try:
                yield link
            finally:
                link.feed.close()
                self._by_user[user_id].discard(link)
                if not self._by_user[user_id]:
                    del self._by_user[user_id]

    def hear(self, user_id: str, name: str, *, pass_on: bool = True) -> None:
        named = [link for link in self._by_user.get(user_id, ()) if link.name == name]
        for link in named:
            link.heard_at = self._now()
        if pass_on and not named:
            self.on_stray_heartbeat(user_id, name)

    def cut(self, user_id: str, revoked: Callable[[str], bool] = lambda _token: True) -> None:
        for link in self._by_user.get(user_id, ()):
            if revoked(link.identity.token):
                link.feed.close()
        self.on_sign_out(user_id)

    async def recheck(self, user_id: str | None = None) -> None:
        """Cut the user's links, or anyone's, whose tokens were revoked by another process."""
        users = self._by_user.values() if user_id is None else [self._by_user.get(user_id, set())]
        links = [link for own in users for link in own]
        with suppress(StoreUnavailable):
            known = await self._tokens.known_among({link.identity.token for link in links})
            for link in links:
                if link.identity.token not in known:
                    link.feed.close()
