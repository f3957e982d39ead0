"""Playing many deals on every core, and what they add up to."""

import multiprocessing
import os
import pickle
import signal
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from statistics import fmean, stdev

from cardhall.arena.bot_loader import BotFailed
from cardhall.arena.duplicate_deal import Contest, SeatResult, play_deal
from cardhall.engine.values import Json

MOST_DEALS_A_TASK = 10


class Standing:
    """One bot's. The rounds of a deal share its luck, so a deal is one sample."""

    def __init__(self, bot: str) -> None:
        self._bot = bot
        self._points_by_deal: list[float] = []
        self._costs: list[int] = []
        self._feats: Counter[str] = Counter()
        self._rounds = self._decisions = 0
        self._seconds = self._most_seconds = 0.0

    def add_deal(self, results: list[SeatResult]) -> None:
        own = [each for each in results if each.bot == self._bot]
        self._points_by_deal.append(fmean(each.points for each in own))
        self._rounds += len(own)
        for each in own:
            self._feats.update({name: int(done) for name, done in each.feats.items()})
            self._costs += [] if each.cost is None else [each.cost]
            self._decisions += len(each.seconds)
            self._seconds += sum(each.seconds)
            self._most_seconds = max([self._most_seconds, *each.seconds])

    def report(self) -> Json:
        points, deals = fmean(self._points_by_deal), len(self._points_by_deal)
        margin = _t_95(deals - 1) * stdev(self._points_by_deal) / deals**0.5 if deals > 1 else None
        return {
            "bot": self._bot,
            "rounds": self._rounds,
            "points": points,
            "interval": None if margin is None else [points - margin, points + margin],
            "rates": {name: count / self._rounds for name, count in self._feats.items()},
            "cost": fmean(self._costs) if self._costs else None,
            "decision_ms": {
                "mean": 1000 * self._seconds / max(1, self._decisions),
                "max": 1000 * self._most_seconds,
            },
        }


def play_deals(contest: Contest, deals: int, jobs: int | None) -> Iterator[list[SeatResult]]:
    """In the order of the deals, however many processes play them."""
    play, jobs = partial(play_deal, contest), min(jobs or _cores(), deals)
    if jobs == 1:
        yield from map(play, range(deals))
        return
    try:
        pickle.dumps(contest)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise BotFailed(
            f"A bot cannot be sent to another process: {error}. "
            "Define its factory at the top of a module, or use jobs=1."
        ) from None
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each core has a process already.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, range(deals), chunksize=min(MOST_DEALS_A_TASK, deals // jobs))
    except BrokenProcessPool:
        raise BotFailed("A process that played bots died. Try --jobs 1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _t_95(freedom: int) -> float:
    """Student's two-sided 95% point, to within 1%."""
    return {1: 12.71, 2: 4.3}.get(freedom, 1.96 + 2.37 / freedom + 3.7 / freedom**2)
