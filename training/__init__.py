"""Fits the weights of Four Colour's hard bot. Run it as `python -m training`."""
