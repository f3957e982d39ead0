"""Three nodes on PostgreSQL and Redis, until Ctrl+C. Nothing is kept."""

import subprocess
import sys
from contextlib import ExitStack, suppress

from daemons import PostgresServer, RedisServer

NODES = 3


def main(first_port: int) -> None:
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        postgres, redis = stack.enter_context(PostgresServer()), stack.enter_context(RedisServer())
        serve = [sys.executable, "-m", "cardhall", "serve", "--redis-url", redis.url]
        serve += ["--database-url", postgres.new_database()]
        nodes = []
        for port in range(first_port, first_port + NODES):
            nodes.append(stack.enter_context(subprocess.Popen([*serve, "--port", str(port)])))
            stack.callback(nodes[-1].terminate)
            print(f"Process {nodes[-1].pid} serves port {port}. Kill it, and watch play go on.")
        for node in nodes:
            node.wait()


if __name__ == "__main__":
    main(int(sys.argv[1]))
