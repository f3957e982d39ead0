"""The routes of circles, with their ledgers, their talk and their notifications."""
