"""Users and their sign-ins, in SQL."""
