"""Hashing and checking the passwords of accounts and tables."""

import asyncio
import time
import unicodedata
from collections.abc import Hashable
from contextlib import AsyncExitStack, suppress

from cardhall.accounts.marks import respelled
from cardhall.api.runtime.cpu_queue import CpuQueue
from cardhall.api.runtime.limits import Limits

USUAL_CHECK_SECONDS = 0.05
NO_PASSWORD_MATCHES = "!"
"""In place of a hash."""


class Passwords:
    def __init__(self, cpu_queue: CpuQueue, limits: Limits) -> None:
        self._cpu_queue = cpu_queue
        self._limits = limits
        self._one_at_a_time = asyncio.Lock()
        self._check_seconds = USUAL_CHECK_SECONDS
        """What the last check of one form took."""

    async def hash(self, password: str) -> str:
        """In the one form that every keyboard's way of typing it leads to."""
        return await self._cpu_queue.run(lambda: _hash(_forms_of(password)[0]))

    async def is_right(
        self, password: str, password_hash: str | None, address: str, target: Hashable
    ) -> bool:
        """A wrong one counts against both the address and the target, and nothing else does."""
        budgets = (
            (self._limits.passwords_by_target, target),
            (self._limits.guesses_by_address, address),
        )
        async with (
            self._limits.password_checks.hold("all"),
            self._one_at_a_time,  # Or right ones that wait would use the budgets up.
            AsyncExitStack() as refunds,
        ):
            for budget, key in budgets:
                await budget.spend(key)
                refunds.push_async_callback(budget.refund, key)
            if password_hash is not None and await self._check(password, password_hash):
                return True
            refunds.pop_all()
        if password_hash is None:  # Or a quick refusal would show that a name has no account.
            await asyncio.sleep(self._check_seconds * len(_forms_of(password)))
        return False

    async def _check(self, password: str, password_hash: str) -> bool:
        def timed() -> bool:
            began = time.monotonic()
            is_right = _matches(password, password_hash)
            tried = 1 if is_right else len(_forms_of(password))
            self._check_seconds = (time.monotonic() - began) / tried
            return is_right

        return await self._cpu_queue.run(timed)


def _hash(password: str) -> str:
    from argon2 import PasswordHasher

    return PasswordHasher().hash(password)


def _matches(password: str, password_hash: str) -> bool:
    from argon2 import PasswordHasher, exceptions

    for typed in _forms_of(password):
        with suppress(exceptions.VerifyMismatchError, exceptions.InvalidHashError):
            return PasswordHasher().verify(password_hash, typed)
    return False


def _forms_of(password: str) -> list[str]:
    """The first is what is hashed. An older hash is of one of the others, so each is tried."""
    nfkc, nfc, nfd = (unicodedata.normalize(form, password) for form in ("NFKC", "NFC", "NFD"))
    return list(dict.fromkeys((respelled(nfkc), nfkc, password, nfc, nfd)))
