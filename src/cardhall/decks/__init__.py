"""Users' decks: their pairs and pictures, who played them, and which pairs to deal next."""
