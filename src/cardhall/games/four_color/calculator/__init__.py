"""Scoring hands and rounds that were played with real cards."""
