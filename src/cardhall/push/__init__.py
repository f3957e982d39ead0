"""Web Push: calls, reminders and turns, to the devices whose people have turned it on."""
