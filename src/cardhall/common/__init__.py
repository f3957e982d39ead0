"""What every domain needs: users, refusals, the clock, and subscriptions."""
