"""The routes of decks."""
