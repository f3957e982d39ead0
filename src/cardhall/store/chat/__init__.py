"""Talk, in SQL. Clips are in the database too, so that one file holds everything."""
