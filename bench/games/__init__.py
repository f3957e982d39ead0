"""Benchmarks of the games as a library."""
