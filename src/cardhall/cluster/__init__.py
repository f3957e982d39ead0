"""Several nodes as one hall: PostgreSQL says who owns a table, and Redis carries messages."""
