from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from scripts.daemons import PostgresServer, RedisServer
from support.server import Server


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
        options = ("--database-url", url, "--redis-url", redis.url)
        env = {"CARDHALL_RATE_LIMITS": getattr(request.module, "RATE_LIMITS", "off")}
        nodes = [Server(folder / f"node{n}", *options, env=env) for n in range(3)]
        try:
            with ThreadPoolExecutor() as threads:  # Together, so that they race to make the schema.
                list(threads.map(Server.start, nodes))
            yield Cluster(postgres, redis, url, nodes)
        finally:
            for node in nodes:
                node.kill()
        assert not [line for node in nodes for line in node.log.splitlines() if "Traceback" in line]
