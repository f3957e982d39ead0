"""The devices that take notifications, in SQL."""
