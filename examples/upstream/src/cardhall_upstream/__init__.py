"""Upstream, a small shedding game for Cardhall."""
