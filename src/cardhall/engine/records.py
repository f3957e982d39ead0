"""The record of a round: all that is needed to play it again, in any later release."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from cardhall.engine.deal_commitment import Proof, prove
from cardhall.engine.errors import InvalidRecord
from cardhall.engine.events import Event
from cardhall.engine.values import Json, parse

RECORD_VERSION = 1


class Record(Struct, frozen=True, kw_only=True):
    format: Literal["cardhall-record"] = "cardhall-record"
    version: int = RECORD_VERSION
    game: str
    seats: int
    config: Json
    events: Sequence[Event]
    result: Any
    proof: Proof | UnsetType = UNSET
    """Only a round that was dealt at a table has one."""
    elapsed_seconds: float | UnsetType = UNSET
    """From the first action to the last, if the round was timed."""
    on_device: bool | UnsetType = UNSET
    """True if a device dealt and timed the round, so that both are only its word."""


class _Header(Struct):
    format: Literal["cardhall-record"]
    version: int


def read_record(value: object) -> Record:
    version = parse(value, _Header, InvalidRecord, "record").version
    if version != RECORD_VERSION:
        raise InvalidRecord(
            f"The record has format version {version}; this release reads {RECORD_VERSION}."
        )
    record = parse(value, Record, InvalidRecord, "record")
    if record.proof and prove(record.config, record.proof.salt) != record.proof:
        raise InvalidRecord("The record's config and proof.salt do not give its proof.hash.")
    return record
