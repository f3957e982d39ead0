"""Cases that hold the browser's copy of the solo rules to Python's. Vitest runs this package."""
