"""The long-lived objects that routes work with."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from cardhall.api.heavy import HeavyWork
from cardhall.api.limits import Limits
from cardhall.api.links import Links
from cardhall.store.bests import BestStore
from cardhall.store.database import Database
from cardhall.store.expiry import delete_unused
from cardhall.store.rules import RuleStore
from cardhall.store.site import SiteStore
from cardhall.store.tables import TableStore
from cardhall.store.tokens import TokenStore
from cardhall.store.users import UserStore
from cardhall.tables.hall import Hall
from cardhall.tables.ports import Clock, StoreUnavailable


@dataclass(frozen=True)
class Options:
    public_url: str | None = None
    trusted_origins: tuple[str, ...] = ()
    """Where a page that uses this server may come from, besides the server itself."""
    trusted_proxies: tuple[str, ...] = ()
    """The networks whose `X-Forwarded-For` is believed."""
    rate_limits: bool = True
    redis_url: str | None = None
    node_id: str | None = None
    """With `redis_url`, it makes this server one node of a cluster."""


class Services:
    def __init__(self, database: Database, clock: Clock, options: Options) -> None:
        self.options = options
        self.clock = clock
        self.database = database
        self.tables = TableStore(database)
        self.users = UserStore(database, clock.now)
        self.site = SiteStore(database)
        self.rules = RuleStore(database)
        self.bests = BestStore(database)
        self.tokens = TokenStore(database, clock.now)
        self.limits = Limits(clock.now, enforced=options.rate_limits)
        self.links = Links(self.limits, self.tokens, clock.now)
        self.heavy = HeavyWork(self.limits.heavy_jobs)
        self.hall = self._make_hall()

    def _make_hall(self) -> Hall:
        if not (self.options.redis_url and self.options.node_id):
            return Hall(self.tables, self.clock, SystemRandom(), self.heavy)
        from cardhall.api.sharing import SharedLimits, share_links
        from cardhall.cluster.bus import Bus
        from cardhall.cluster.hall import ClusterHall

        bus = Bus(self.options.redis_url, self.options.node_id)
        SharedLimits(bus, self.limits, self.clock)
        share_links(bus, self.links, self.clock)
        return ClusterHall(self.database, bus, self.clock, SystemRandom(), self.heavy)

    async def expire(self) -> None:
        with suppress(StoreUnavailable):
            await self.hall.end_abandoned_tables()
            await self.database.write(partial(delete_unused, now=self.clock.now()))
