"""Every limit, with three nodes' counts in one process and a real Redis."""

import asyncio
import os
import signal
import time

import pytest
from redis import Redis

from cardhall.api.runtime.limits import Capacity, Limits, Quota, Rate
from cardhall.cluster import shared_counts
from cardhall.cluster.shared_counts import RedisCounts
from cardhall.common.refusals import TooMany
from scripts.daemons import RedisServer

pytestmark = pytest.mark.anyio
PATIENT_SECONDS = 600
DAY = 24 * 3600


@pytest.fixture
def redis():
    with RedisServer() as running:
        yield running


@pytest.fixture
async def nodes(redis, monkeypatch, anyio_backend):
    for name in ("TIMEOUT_SECONDS", "HELD_SECONDS", "RESERVE_SECONDS"):
        monkeypatch.setattr(shared_counts, name, PATIENT_SECONDS)
    counts = [RedisCounts(redis.url, name) for name in "abc"]
    running = [asyncio.create_task(each.run()) for each in counts]
    yield counts
    for task in running:
        task.cancel()
    await asyncio.wait(running)
    for each in counts:
        await each.close()


def shared(nodes, make):
    limits = [make() for _ in nodes]
    for limit, counts in zip(limits, nodes, strict=True):
        limit.share(counts, "things")
    return limits


async def passed(attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert all(each is None or isinstance(each, TooMany) for each in outcomes)
    return outcomes.count(None)


async def test_every_limit_passes_what_it_does_on_one_server(nodes):
    async def burst(limits):
        added = []

        async def count():
            return len(added)

        async def use(limit):
            if isinstance(limit, Quota):
                async with limit.room("ann", count):
                    await asyncio.sleep(0)
                    added.append(True)
            else:
                await (limit.spend if isinstance(limit, Rate) else limit.take)("ann")

        times = 40 if isinstance(limits[0], Quota) else 1001
        return await passed(use(limit) for _ in range(times) for limit in limits)

    alone, *together = (Limits(lambda: 0.0, enforced=True) for _ in range(4))
    for limits, counts in zip(together, nodes, strict=True):
        limits.share(counts)
    for name, limit in vars(alone).items():
        most, began = await burst([limit]), time.monotonic()
        found = await burst([getattr(limits, name) for limits in together])
        refilled = (time.monotonic() - began) / limit._cost if isinstance(limit, Rate) else 0
        reserved = 3 * shared_counts.RESERVE_USES if getattr(limit, "_reserves", False) else 0
        assert most - reserved <= found <= most + refilled, name


async def test_a_reserve_saves_calls_and_does_not_refill_while_a_node_keeps_it(nodes, redis):
    first, second, _ = shared(
        nodes, lambda: Rate("things", 500, 500 * DAY, time.time, reserves=True)
    )
    await first.spend("ann")
    with Redis.from_url(redis.url) as client:
        [bucket] = client.keys("*things:ann")
        before = client.hgetall(bucket)
        for _ in range(shared_counts.RESERVE_USES - 1):
            await first.spend("ann")
        assert client.hgetall(bucket) == before
        client.hset(bucket, "full_at", 0)  # As if it had had the time to refill.
    assert sum([await passed([second.spend("ann")]) for _ in range(500)]) == 480
    assert [await passed([first.spend("ann")]) for _ in range(2)] == [1, 0]


async def test_a_node_that_falls_silent_stops_counting_until_it_is_heard_again(nodes, redis):
    first, second, _ = shared(nodes, lambda: Capacity("full", "things", 1))
    await first.take("ann")
    assert await passed([second.check("ann")]) == 0
    with Redis.from_url(redis.url) as client:
        client.pipeline().zadd("cardhall:0:nodes", {"a": 0}).delete("cardhall:0:held:a").execute()
    await first.check("bo")
    assert await passed([second.check("ann")]) == 0
    await first.release("ann")
    with Redis.from_url(redis.url) as client:
        client.zadd("cardhall:0:nodes", {"dead": 1})
        client.hset("cardhall:0:held:dead", "things:ann", 1)
    await second.check("ann")


async def test_a_hold_that_is_cancelled_while_it_asks_is_given_back(nodes):
    first, second, _ = shared(nodes, lambda: Capacity("full", "things", 1))
    asking = asyncio.create_task(first.take("ann"))
    await asyncio.sleep(0)
    asking.cancel()
    await asyncio.wait([asking])
    await second.check("ann")


async def test_a_frozen_redis_leaves_each_node_to_its_own_counts(nodes, redis, monkeypatch):
    monkeypatch.setattr(shared_counts, "TIMEOUT_SECONDS", 0.1)
    rates = shared(nodes, lambda: Rate("things", 2, DAY, time.time))
    for rate in rates:  # So that no call with the patient timeout is still under way.
        await rate.check("ann")
    os.kill(redis.pid, signal.SIGSTOP)
    assert await passed(rate.spend("ann") for rate in rates * 5) == 3 * 2
