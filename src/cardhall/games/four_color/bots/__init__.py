"""The three levels of bot. Each knows only the views of its own seat."""
