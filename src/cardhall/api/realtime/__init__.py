"""WebSockets and Server-Sent Events."""
