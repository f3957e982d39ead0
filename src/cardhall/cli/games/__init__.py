"""The commands for games, bots and records."""
