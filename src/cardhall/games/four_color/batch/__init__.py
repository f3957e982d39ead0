"""Four Colour for `cardhall.rl.batch`: many rounds in flat arrays, compiled with Numba.

The reducer is the authority. What the rules say of each block of a hand is read from it into
tables, so only the order of play is written twice. Nothing else in the package imports this.
"""
