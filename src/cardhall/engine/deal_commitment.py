"""Provable deals: a hash shown before the first move pins the deal, and its salt hides it."""

import hashlib

import msgspec
from msgspec import Struct

from cardhall.engine.values import Json

NO_SALT = ""
"""For a deal that was made on a device. Its hash is only a checksum, which the audit uses."""


class Proof(Struct, frozen=True):
    hash: str
    salt: str

    @property
    def is_commitment(self) -> bool:
        return self.salt != NO_SALT


def prove(config: Json, salt: str) -> Proof:
    """SHA-256 of the salt and then the round's config, as compact JSON with sorted keys."""
    text = salt.encode() + msgspec.json.encode(config, order="sorted")
    return Proof(hashlib.sha256(text).hexdigest(), salt)
