"""`cardhall serve`."""

import gc
import secrets
from contextlib import suppress
from enum import StrEnum
from typing import Annotated

import typer

from cardhall.cli import network, storage
from cardhall.cli.failure import fail


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


def serve(
    host: Annotated[
        str, typer.Option(envvar="CARDHALL_HOST", help="0.0.0.0 serves a home network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CARDHALL_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8090,
    data: storage.DataOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="CARDHALL_PUBLIC_URL", help="The address that players open."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(envvar="CARDHALL_ALLOW_ORIGIN", help="Another site that hosts the client."),
    ] = None,
    rate_limits: Annotated[
        Switch,
        typer.Option(
            envvar="CARDHALL_RATE_LIMITS",
            case_sensitive=False,
            help="`off` lifts the rate and count limits, for load tests.",
        ),
    ] = Switch.ON,
    database_url: Annotated[
        str | None,
        typer.Option(
            envvar="CARDHALL_DATABASE_URL", help="PostgreSQL, in place of the data folder."
        ),
    ] = None,
    redis_url: Annotated[
        str | None,
        typer.Option(envvar="CARDHALL_REDIS_URL", help="Joins the nodes that share a database."),
    ] = None,
) -> None:
    """Serve the card table."""
    origins = [network.origin_of(url, "--allow-origin") for url in allow_origin or []]
    if public_url:
        public_url = network.origin_of(public_url, "--public-url")
        origins.append(public_url)
    if redis_url:
        _check_redis_url(redis_url, database_url)
    folder, node_id = storage.data_folder(data), secrets.token_hex(8) if redis_url else None
    opening = (
        storage.postgres_at(database_url, node_id) if database_url else storage.sqlite_in(folder)
    )

    network.allow_many_connections()
    gc.disable()  # Starting makes many objects and no garbage: collecting only slows it.
    with network.listen(host, port) as listener, opening as database:
        from cardhall.api.server import Server
        from cardhall.api.services import Options

        def announce() -> None:
            first, *others = ([public_url] if public_url else []) + network.urls(listener)
            lines = [f"Cardhall is ready at {first}", *(f"             and at {u}" for u in others)]
            place = "PostgreSQL" if database_url else folder
            typer.echo("\n".join([*lines, f"Its data is in {place}. Press Ctrl+C to stop."]))

        options = Options(
            public_url or None, tuple(origins), rate_limits is Switch.ON, redis_url, node_id
        )
        server = Server(database, options, announce)
        gc.freeze()
        gc.set_threshold(20_000)  # Play makes almost no cycles, so looking often is waste.
        gc.enable()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _check_redis_url(url: str, database_url: str | None) -> None:
    if not database_url:
        fail("--redis-url needs --database-url too: nodes share a PostgreSQL database.")
    storage.require_cluster_extra("redis", "--redis-url")
    from redis import Redis, RedisError

    try:
        with Redis.from_url(url, socket_timeout=3, socket_connect_timeout=3) as redis:
            redis.ping()
    except ValueError:  # Its message may quote the password.
        fail("cannot use Redis: write redis://:PASSWORD@HOST:PORT, the password percent-encoded.")
    except RedisError as error:
        fail(f"cannot use Redis: {error}")
