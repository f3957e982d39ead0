"""What people are shown: snapshots, the lobby and finished rounds."""
