"""Connections, the write queue, the schema and its migrations."""
