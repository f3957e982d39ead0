"""A real hash takes a tenth of a second, and most tests only want someone with a password."""

from functools import partial

import argon2


def hash_cheaply():
    """For the rest of this process. A server that is started by its command is not affected."""
    argon2.PasswordHasher = partial(argon2.PasswordHasher, time_cost=1, memory_cost=64)
