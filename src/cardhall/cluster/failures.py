"""Keeps a node's endless jobs going after a failure, since nothing would start them again."""

from collections.abc import Iterator
from contextlib import contextmanager

import structlog

from cardhall.common.refusals import NotFound
from cardhall.common.store_errors import StoreUnavailable


@contextmanager
def logging_failures() -> Iterator[None]:
    try:
        yield
    except (StoreUnavailable, NotFound):
        pass  # The store has logged the one, and the other needs nothing.
    except Exception:
        structlog.get_logger().exception("node_failed")
