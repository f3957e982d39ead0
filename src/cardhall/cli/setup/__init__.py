"""Turns a computer into a lasting server. It plans every step, shows the plan, and then acts."""
