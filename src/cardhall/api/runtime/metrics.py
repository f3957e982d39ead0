"""Prometheus metrics. They have a port of their own, so no proxy passes them on by mistake."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

from cardhall.api.http import errors
from cardhall.api.routes.site import fault_of
from cardhall.api.services import Services
from cardhall.tables.events import Logged, RoundFinished, TableEvent

COMMIT_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def measure(services: Services) -> CollectorRegistry:
    """No label names a user or a table."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    for name, meaning, read in (
        ("tables", "Tables in memory", lambda: services.hall.tables_in_memory),
        ("connections", "Open WebSockets and event streams", lambda: len(services.connections)),
        ("healthy", "1 while /api/health gives 200", lambda: not fault_of(services)),
    ):
        Gauge(f"cardhall_{name}", meaning, registry=registry).set_function(read)

    def counter(name: str, meaning: str, label: str) -> Counter:
        return Counter(f"cardhall_{name}", meaning, [label], registry=registry)

    events = counter("events", "Deals, actions and ticks stored", "game")
    rounds = counter("rounds", "Rounds played to their end", "game")
    refusals = counter("errors", "Requests and messages that were refused or failed", "code")
    commits = Histogram(
        "cardhall_commit_seconds",
        "Writing a batch to disk",
        buckets=COMMIT_BUCKETS,
        registry=registry,
    )

    def count(event: TableEvent) -> None:
        if isinstance(event, Logged):
            events.labels(event.game).inc()
        elif isinstance(event, RoundFinished):
            rounds.labels(event.game).inc()

    services.hall.listeners.append(count)
    services.database.on_commit = commits.observe
    errors.listeners.append(lambda code: refusals.labels(code).inc())
    return registry
