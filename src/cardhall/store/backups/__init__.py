"""Making and restoring backups, by hand and each day."""
