"""Reads the word lists that teachers and learners have, in whatever shape they come."""
