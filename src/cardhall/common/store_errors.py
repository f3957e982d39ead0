"""How a store fails, whatever database is behind it."""


class StoreUnavailable(Exception):
    """The store failed. A write that failed this way may or may not have happened."""


class WriteConflict(StoreUnavailable):
    """The log already has that sequence number, or that user's request."""
