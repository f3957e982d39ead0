"""Circles and their ledgers, in SQL."""
