"""`cardhall serve`."""

import gc
import secrets
import signal
import sys
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from cardhall.cli.failure import fail, failed_meanwhile, warn
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder, require_cluster_extra
from cardhall.cli.server import network
from cardhall.cli.server.banner import print_banner
from cardhall.engine.registry import plug_in_faults

if TYPE_CHECKING:
    from cardhall.api.services import Services


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"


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
    data: DataOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="CARDHALL_PUBLIC_URL", help="The address that players open."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(envvar="CARDHALL_ALLOW_ORIGIN", help="Another site that hosts the client."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CARDHALL_TRUSTED_PROXY",
            help="A proxy's address or network, if it is not on this machine.",
        ),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CARDHALL_PUSH_SERVICE", help="A push service besides the browsers' own."
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="CARDHALL_METRICS_PORT", min=0, max=65535, help="Serves Prometheus metrics."
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="CARDHALL_METRICS_HOST", help="Where that port listens.")
    ] = "127.0.0.1",
    log_level: Annotated[
        LogLevel,
        typer.Option(
            envvar="CARDHALL_LOG_LEVEL",
            case_sensitive=False,
            help="`info` adds starts, stops and what admins do.",
        ),
    ] = LogLevel.WARNING,
    rate_limits: Annotated[
        Switch,
        typer.Option(
            envvar="CARDHALL_RATE_LIMITS",
            case_sensitive=False,
            help="`off` lifts the rate and count limits, for load tests.",
        ),
    ] = Switch.ON,
    database_url: DatabaseUrlOption = None,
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
    proxies = tuple(
        each
        for text in trusted_proxy or []
        for each in network.networks_of(text, "--trusted-proxy")
    )
    push_services = tuple(network.origin_of(url, "--push-service") for url in push_service or [])
    folder, node_id = data_folder(data), secrets.token_hex(8) if redis_url else None

    network.allow_many_connections()
    # structlog would load it, at 50 ms and 4 MB, for colours that a server's log never has.
    sys.modules.setdefault("rich", None)  # type: ignore[arg-type]
    gc.disable()  # Starting makes many objects and no garbage: collecting only slows it.
    # uvicorn raises the signal again once it has shut down, which would skip our own clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    from cardhall.cli.data.storage import for_sole_use

    with (
        suppress(KeyboardInterrupt),
        network.listen(host, port) as listener,
        for_sole_use(folder, database_url, node_id, serving=True) as database,
    ):
        from cardhall.api.runtime.logs import configure_logging
        from cardhall.api.runtime.server import Server
        from cardhall.api.services import Options, Services
        from cardhall.common.clock import SystemClock

        configure_logging(log_level)
        for fault in plug_in_faults():
            warn(f"{fault} The other games are served.")
        options = Options(
            data_folder=folder,
            public_url=public_url or None,
            trusted_origins=tuple(origins),
            trusted_proxies=proxies,
            rate_limits=rate_limits is Switch.ON,
            push_services=push_services,
            redis_url=redis_url,
            node_id=node_id,
        )
        services = Services(database, SystemClock(), options)
        metrics = None if metrics_port is None else _publish(services, metrics_host, metrics_port)
        urls = ([public_url] if public_url else []) + network.urls(listener)
        place = "PostgreSQL" if database_url else str(folder)
        Server(services, partial(print_banner, urls, place, metrics)).run([listener])
    raise typer.Exit(int(failed_meanwhile.is_set()))


def _publish(services: "Services", host: str, port: int) -> str:
    """Gives the address of the metrics."""
    from prometheus_client import start_http_server

    from cardhall.api.runtime.metrics import measure

    try:
        server, _ = start_http_server(port, host, measure(services))
    except (OSError, UnicodeError) as error:
        fail(f"cannot serve metrics on {host}, port {port}: {getattr(error, 'strerror', error)}.")
    return f"{network.urls(server.socket)[0]}/metrics"


def _check_redis_url(url: str, database_url: str | None) -> None:
    if not database_url:
        fail("--redis-url needs --database-url too: nodes share a PostgreSQL database.")
    require_cluster_extra("redis", "--redis-url")
    from redis import Redis, RedisError

    try:
        with Redis.from_url(url, socket_timeout=3, socket_connect_timeout=3) as redis:
            redis.ping()
    except ValueError:  # Its message may quote the password.
        fail("cannot use Redis: write redis://:PASSWORD@HOST:PORT, the password percent-encoded.")
    except RedisError as error:
        fail(f"cannot use Redis: {error}")
