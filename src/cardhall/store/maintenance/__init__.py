"""Checking, copying and pruning a whole database."""
