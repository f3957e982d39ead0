"""Checks an address from the outside, as a player would reach it."""
