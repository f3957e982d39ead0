"""An evening at a real table, on a network and a disk that fail. A seed repeats it exactly."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

import msgspec

import cardhall
from cardhall.accounts.permits import ByHost
from cardhall.circles import changes
from cardhall.circles.ledger import Selection
from cardhall.common.refusals import Refusal
from cardhall.common.store_errors import StoreUnavailable
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.values import to_json
from cardhall.games.four_color.rules.switches import MOST_CARDS_LEFT
from cardhall.store.circles.ledger import LedgerStore
from cardhall.store.circles.store import CircleStore
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.pace import SetPace, SkipWait
from cardhall.tables.commands.play import Act
from cardhall.tables.commands.queries import GetSnapshot
from cardhall.tables.model import Settings
from support.hall import Rig, unread
from support.inline_database import InlineDatabase

TURNS = 100
SHORT_ROUNDS = {"cards_left_at_draw": MOST_CARDS_LEFT}
"""Few rounds of the usual length end within those turns."""


class Phone:
    """Keeps the rules of a client: drop a late snapshot, and send an unanswered request again."""

    def __init__(self, user):
        self.user = user
        self.subscription = self.snapshot = self.unanswered = None
        self.by_revision = {}

    def receive(self, snapshot):
        snapshot = snapshot | {"clock": None}
        same = self.by_revision.setdefault(snapshot["revision"], snapshot) == snapshot
        assert same, "one revision was given to two snapshots"
        if self.snapshot is None or snapshot["revision"] > self.snapshot["revision"]:
            self.snapshot = snapshot


class Simulation:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.has_short_rounds = seed % 3 > 0
        self.database = InlineDatabase(self.rng)
        self.rig = Rig(self.database, seed)
        self.network = []
        self.tasks = []
        self.acknowledged = set()
        self.request_ids = count()

    async def run(self):
        await self.set_table()
        self.database.failure_rate = self.rng.choice([0, 0.03, 0.1])
        chances = {self.tap: 0.7, self.deliver: 0.9, self.ring: 0.7}
        chances |= {self.meddle: 0.03, self.crash: 0.015}
        for _ in range(TURNS):
            for happening, chance in chances.items():
                if self.rng.random() < chance:
                    await happening()
                for _ in range(self.rng.randrange(4)):
                    await asyncio.sleep(0)
            await self.collect_pushes()
        self.database.failure_rate = 0
        await asyncio.gather(*self.tasks)
        await self.check()
        await self.check_not_stuck()

    async def set_table(self):
        rig, rng = self.rig, self.rng
        rig.users = [await rig.guest() for _ in range(rng.randint(1, 4))]
        rig.spectator = await rig.guest()
        pace = rng.choice(["natural", "instant", "instant"])
        circle = changes.found("circle", "Ours", "link", rig.users[0], 0)
        for user in (*rig.users, rig.spectator):
            circle = changes.join(circle, user, 0)
        await CircleStore(self.database, rig.clock.now).insert(ByHost(), circle)
        seconds = rng.choice([0, 10])
        settings = Settings(
            game="four_color",
            config=SHORT_ROUNDS if self.has_short_rounds else {},
            pace=pace,
            turn_seconds=seconds,
            circle_id=circle.id,
        )
        rig.table_id = (
            await rig.hall.execute(CreateTable(rig.hall.new_table_id(), rig.users[0], settings))
        ).id
        for seat in range(1, 4):
            if seat < len(rig.users):
                await rig.ask(seat, seating.Join, seat)
                await rig.ask(seat, play.Ready)
            else:
                await rig.ask(0, seating.AddBot, seat, rng.choice(["easy", "normal", "hard"]))
        await rig.ask(0, play.Start)
        self.phones = [Phone(user) for user in (*rig.users, rig.spectator)]
        for phone in self.phones:
            await self.connect(phone)

    def spawn(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def tap(self):
        for phone in self.phones:
            if self.rng.random() < 0.07:  # How a phone gets over a lost push.
                self.spawn(self.connect(phone))
            view = phone.snapshot and phone.snapshot["view"]
            may_act = view and view["legal_actions"] and not phone.snapshot["paused"]
            if may_act and not phone.unanswered:
                action = msgspec.convert(self.rng.choice(view["legal_actions"]), Action)
                request_id = str(next(self.request_ids))
                phone.unanswered = Act(
                    self.rig.table_id, phone.user, phone.snapshot["step"], request_id, action
                )
            if phone.unanswered:
                self.network.append((self.serve, phone, phone.unanswered))
            elif phone.snapshot and phone.snapshot["paused"]:
                self.spawn(self.command(phone, play.Resume))
            elif view and view["result"]:
                self.spawn(self.command(phone, play.Ready))
            elif self.rng.random() < 0.05:
                self.spawn(self.command(phone, SkipWait))

    async def deliver(self):
        self.rng.shuffle(self.network)
        arriving, self.network = self.network[:16], self.network[16:]
        for message in arriving:
            fate = self.rng.random()
            if fate < 0.1:
                self.network.append(message)  # It will arrive twice.
            if fate < 0.9:
                handler, *arguments = message
                self.spawn(handler(*arguments))

    async def ring(self):
        clock = self.rig.clock
        patience = 60 if self.rng.random() < 0.03 else 5  # Now and then, a turn clock runs out.
        if any(pending.at <= clock.now() + patience for pending in clock.pending):
            self.spawn(self.rig.clock.take_next()())

    async def meddle(self):
        commands = [(play.SetAutoplay, True), (play.SetAutoplay, False), (play.Say, "tea")]
        commands += [(play.Pause,), (SetPace, self.rng.choice(["natural", "brisk", "instant"]))]
        self.spawn(self.command(self.rng.choice(self.phones), *self.rng.choice(commands)))

    async def crash(self):
        for task in self.tasks:
            task.cancel()
        outcomes = await asyncio.gather(*self.tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome
        self.tasks = []
        for phone in self.phones:
            phone.subscription = None
        with suppress(StoreUnavailable):
            await self.rig.restart()
        for phone in self.phones:
            self.spawn(self.connect(phone))

    async def connect(self, phone):
        with suppress(StoreUnavailable):
            earlier, phone.subscription = phone.subscription, None
            if earlier:
                earlier.close()
            phone.subscription = await self.rig.hall.subscribe(self.rig.table_id, phone.user)

    async def command(self, phone, command, *arguments):
        with suppress(StoreUnavailable, Refusal):
            await self.rig.hall.execute(command(self.rig.table_id, phone.user, *arguments))

    async def serve(self, phone, request):
        try:
            snapshot = to_json(await self.rig.hall.execute(request))
        except StoreUnavailable:
            return
        except (Refusal, IllegalAction):
            snapshot = None
        else:
            self.acknowledged.add((phone.user.id, request.request_id, request.action.action_type))
        self.network.append((self.answer, phone, request, snapshot))

    async def answer(self, phone, request, snapshot):
        if phone.unanswered is request:
            phone.unanswered = None
        if snapshot:
            phone.receive(snapshot)

    async def collect_pushes(self):
        for phone in self.phones:
            for snapshot in await unread(phone.subscription) if phone.subscription else []:
                self.network.append((self.answer, phone, None, snapshot))

    async def check(self):
        log = await self.rig.log()
        assert [row.sequence_number for row in log] == list(range(1, len(log) + 1))
        requests = [
            (row.player_id, row.request_id, row.action_type) for row in log if row.request_id
        ]
        assert len(set(requests)) == len(requests), "a request was carried out twice"
        assert self.acknowledged <= set(requests), "an acknowledged action is not in the log"

        for phone in self.phones:
            phone.receive(
                to_json(await self.rig.hall.execute(GetSnapshot(self.rig.table_id, phone.user)))
            )
        seats = [phone.snapshot["seat"] for phone in self.phones]
        views_at, latest, self.results = replay_views(log, seats)
        for phone, seat in zip(self.phones, seats, strict=True):
            assert phone.snapshot["view"] == latest[seat], "the table differs from its log"
            for snapshot in phone.by_revision.values():
                assert snapshot["view"] in views_at[snapshot["step"], seat], "a view not in the log"
        self.events = len(log)
        await self.check_ledger()

    async def check_ledger(self):
        """Each finished round is in it once, as the library scores it."""
        people = list(enumerate(self.rig.users))
        ledger = LedgerStore(self.database, self.rig.clock.now)
        entries = await ledger.entries_after("circle", 0, 1000)
        assert [[(score.user, score.points) for score in entry.scores] for entry in entries] == [
            [(user, deltas[seat]) for seat, user in people] for deltas in self.results
        ]
        standings = await ledger.standings("circle", Selection(game="four_color"))
        assert {each.user: (each.rounds, each.points) for each in standings} == {
            user: (len(self.results), sum(deltas[seat] for deltas in self.results))
            for seat, user in people
            if self.results
        }

    async def check_not_stuck(self):
        await self.rig.clock.advance(7)
        snapshots = [await self.rig.snapshot(seat) for seat in range(len(self.rig.users))]
        waits_for_a_person = any(
            s["paused"] or s["view"]["result"] or s["view"]["legal_actions"] for s in snapshots
        )
        assert waits_for_a_person or len(await self.rig.log()) > self.events, "the table is stuck"


def replay_views(log, seats):
    """From the library alone: each seat's views at each step and at the end, and the scores."""
    views_at, step, public, results = {}, 0, None, []
    for row in log:
        if row.action_type == "deal":
            match = cardhall.Match("four_color", row.action_data)
        elif row.seat_index is None:
            match.tick()
        else:
            match.act(
                row.seat_index, {"action_type": row.action_type, "action_data": row.action_data}
            )
        latest = {seat: match.view(seat) for seat in seats}
        step, public = step + (latest[None] != public), latest[None]
        for seat, view in latest.items():
            views_at.setdefault((step, seat), []).append(view)
        if match.result:
            results.append(match.result["deltas"])
    return views_at, latest, results
