"""Benchmarks in a browser."""
