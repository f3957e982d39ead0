"""Bots against each other on duplicate deals, for `cardhall arena`."""
