"""What happens at a table without a person: timers, turn clocks and bots."""
