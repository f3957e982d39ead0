"""Help for a player: the cards that would win, hints with their reasons, and reviews."""
