"""The server process: uvicorn, rate limits, the CPU queue, logs and metrics."""
