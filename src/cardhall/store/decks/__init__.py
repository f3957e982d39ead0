"""Decks, their pictures and their results."""
