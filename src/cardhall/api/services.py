"""The long-lived objects that routes work with."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom

from cardhall.accounts.ports import Ports
from cardhall.api.http.passwords import Passwords
from cardhall.api.realtime.connections import Connections
from cardhall.api.realtime.polling import Polls
from cardhall.api.runtime.announcements import Announcements
from cardhall.api.runtime.cpu_queue import CpuQueue
from cardhall.api.runtime.limits import Limits
from cardhall.circles.service import Circles
from cardhall.common.clock import Clock
from cardhall.common.notices import Notices
from cardhall.common.store_errors import StoreUnavailable
from cardhall.decks.service import Decks
from cardhall.push.sender import Sender
from cardhall.store.accounts.site import SiteStore
from cardhall.store.accounts.tokens import TokenStore
from cardhall.store.accounts.transfers import TransferStore
from cardhall.store.accounts.users import UserStore
from cardhall.store.backups.schedule import BackupSchedule
from cardhall.store.chat.store import ChatStore
from cardhall.store.circles.ledger import LedgerStore
from cardhall.store.circles.store import CircleStore
from cardhall.store.db.database import Database
from cardhall.store.db.health import WriteHealth
from cardhall.store.decks.pictures import PictureStore
from cardhall.store.decks.results import ResultStore
from cardhall.store.decks.store import DeckStore
from cardhall.store.maintenance.retention import delete_unused
from cardhall.store.push.store import PushStore
from cardhall.store.tables.bests import BestStore
from cardhall.store.tables.saved_configs import SavedConfigStore
from cardhall.store.tables.store import TableStore
from cardhall.store.user_data.delete_user import UserEraser
from cardhall.tables.hall import Hall


@dataclass(frozen=True)
class Options:
    data_folder: Path = Path()
    public_url: str | None = None
    trusted_origins: tuple[str, ...] = ()
    """Where a page that uses this server may come from, besides the server itself."""
    trusted_proxies: tuple[str, ...] = ()
    """The networks, besides loopback, whose `X-Forwarded-For` is believed."""
    rate_limits: bool = True
    push_services: tuple[str, ...] = ()
    """The origins, besides the browsers' own, to which notifications may be sent."""
    redis_url: str | None = None
    node_id: str | None = None
    """With `redis_url`, it makes this server one node of a cluster."""


class Services:
    def __init__(self, database: Database, clock: Clock, options: Options) -> None:
        self.options = options
        self.clock = clock
        self.database = database
        self.health = WriteHealth(database)
        self.backups = BackupSchedule(database, options.data_folder, clock.now)
        self.tables = TableStore(database)
        self.users = UserStore(database, clock.now)
        self.site = SiteStore(database)
        self.rules = SavedConfigStore(database)
        self.bests = BestStore(database)
        self.tokens = TokenStore(database, clock.now)
        self.transfers = TransferStore(database, clock.now)
        self.limits = Limits(clock.now, enforced=options.rate_limits)
        self.connections = Connections(self.limits, self.tokens, clock.now)
        self.polls = Polls(self.connections, clock)
        self.cpu_queue = CpuQueue(self.limits.cpu_jobs)
        self.passwords = Passwords(self.cpu_queue, self.limits)
        self.notices = Notices()
        self.hall = self._make_hall()
        self.circle_store = CircleStore(database, clock.now)
        self.circles = Circles(self.circle_store, self.hall, self.notices, clock.now)
        self.ledger = LedgerStore(database, clock.now)
        self.deck_store = DeckStore(database, clock.now)
        self.decks = Decks(self.deck_store)
        self.deck_pictures = PictureStore(database, clock.now)
        self.deck_results = ResultStore(database)
        self.chat = ChatStore(database, clock.now)
        self.push_devices = PushStore(database)
        self.push = Sender(self.push_devices, clock, options.push_services)
        self.announcements = Announcements(self.notices, self.push, self.circle_store, clock)
        self.hall.listeners.append(self.announcements.on_event)
        self.hall.host.on_viewers_changed = self.announcements.on_viewers_changed
        self.hall.host.instant_bot_delay = self.limits.instant_bot_moves_by_user.delay
        self.accounts = Ports(
            self.users,
            self.tokens,
            self.transfers,
            UserEraser(database),
            self.passwords,
            self.connections,
            self.hall,
        )

    def _make_hall(self) -> Hall:
        if not (self.options.redis_url and self.options.node_id):
            return Hall(self.tables, self.clock, SystemRandom(), self.cpu_queue)
        from cardhall.api.runtime.cluster_sync import share_connections, share_notices
        from cardhall.cluster.bus import Bus
        from cardhall.cluster.hall import ClusterHall
        from cardhall.cluster.shared_counts import RedisCounts

        bus = Bus(self.options.redis_url, self.options.node_id)
        counts = RedisCounts(self.options.redis_url, self.options.node_id)
        self.limits.share(counts)
        share_connections(bus, self.connections, self.clock)
        share_notices(bus, self.notices)
        hall = ClusterHall(self.database, bus, counts, self.clock, SystemRandom(), self.cpu_queue)
        if self.options.rate_limits:
            hall.host.instant_bot_wait = self.limits.instant_bot_moves_by_user.wait_for_cluster
        return hall

    async def expire(self) -> None:
        with suppress(StoreUnavailable):
            await self.hall.end_abandoned_tables()
            await self.database.write(partial(delete_unused, now=self.clock.now()))
