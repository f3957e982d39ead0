"""The value of each move in points, by four small networks that `training/` fits.

Everything here works on a batch of decisions, so that training runs the very code that plays.
"""
