"""Tables, their rounds and their results, in SQL."""
