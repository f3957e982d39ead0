"""What every HTTP request passes through: limits, sign-in, bodies and errors."""
