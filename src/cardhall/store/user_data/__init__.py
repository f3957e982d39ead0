"""What each domain keeps about a user, and the export, deletion and expiry that follow."""
