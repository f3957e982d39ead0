"""Guests and accounts: signing in, moderation, and a user's own data. No HTTP and no SQL."""
