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
    rate_limits: bool = True


class Services:
    def __init__(self, database: Database, clock: Clock, options: Options) -> None:
        self.options = options
        self.clock = clock
        self.database = database
        self.tables = TableStore(database)
        self.users = UserStore(database, clock.now)
        self.rules = RuleStore(database)
        self.bests = BestStore(database)
        self.tokens = TokenStore(database, clock.now)
        self.limits = Limits(clock.now, enforced=options.rate_limits)
        self.links = Links(self.limits, clock.now)
        self.heavy = HeavyWork(self.limits.heavy_jobs)
        self.hall = Hall(self.tables, clock, SystemRandom(), self.heavy)

    async def expire(self) -> None:
        with suppress(StoreUnavailable):
            await self.hall.end_abandoned_tables()
            await self.database.write(partial(delete_unused, now=self.clock.now()))
