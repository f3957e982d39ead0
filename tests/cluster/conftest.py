from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from scripts.daemons import PostgresServer, RedisServer
from support.server import Server

PATIENT = {
    "cardhall.cluster.lease_keeper.LEASE_SECONDS": 600,
    "cardhall.cluster.lease_keeper.MOST_UNHEARD_RENEWALS": 2400,
    "cardhall.cluster.lease_keeper.STOP_SECONDS": 30,
    "cardhall.cluster.ownership.PATIENCE_SECONDS": 600,
    "cardhall.cluster.bus.SILENCE_SECONDS": 600,
    "cardhall.cluster.rpc.TIMEOUT_SECONDS": 600,
    "cardhall.cluster.shared_counts.TIMEOUT_SECONDS": 600,
    "cardhall.cluster.shared_counts.HELD_SECONDS": 600,
}
"""So that a busy machine is never taken for a fault. A module may name some as `USUAL`."""


@dataclass
class Cluster:
    postgres: PostgresServer
    redis: RedisServer
    url: str
    nodes: list


@pytest.fixture(scope="module")
def cluster(request, tmp_path_factory):
    """Three nodes. Its PostgreSQL is its own, since tests crash it."""
    with PostgresServer() as postgres, RedisServer() as redis:
        url, folder = postgres.new_database(), tmp_path_factory.mktemp("cluster")
        options = (
            "--database-url",
            f"{url}?options=-c%20lock_timeout=60s",
            "--redis-url",
            redis.url,
        )
        env = {"CARDHALL_RATE_LIMITS": getattr(request.module, "RATE_LIMITS", "off")}
        usual = getattr(request.module, "USUAL", ())
        constants = {name: value for name, value in PATIENT.items() if name not in usual}
        nodes = [
            Server(folder / f"node{n}", *options, env=env, constants=constants) for n in range(3)
        ]
        try:
            with ThreadPoolExecutor() as threads:  # Together, so that they race to make the schema.
                list(threads.map(Server.start, nodes))
            yield Cluster(postgres, redis, url, nodes)
        finally:
            for node in nodes:
                node.kill()
        assert not [line for node in nodes for line in node.log.splitlines() if "Traceback" in line]
