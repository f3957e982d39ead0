"""Everything that can be asked of a table, as values."""
