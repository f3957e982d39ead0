"""What a device sends when it has finished a solo game."""

from typing import Annotated

import msgspec
from msgspec import Meta

from cardhall.api.http.bodies import Body, Id, Name, check_depth, tidy_name
from cardhall.engine.values import Json
from cardhall.tables.device_rounds import MOST_SECONDS
from cardhall.tables.model import Pace

MOST_RECORD_BYTES = 2 * 1024 * 1024
"""600 tiles with 99 shuffles take 1.2 MB."""
MOST_CONFIG_BYTES = 256 * 1024


class RecordBody(Body, kw_only=True):
    # Long, because the table's id is made from it, and a private table's id is its key.
    id: Annotated[str, Meta(min_length=16, max_length=100, pattern=r"^[A-Za-z0-9_-]*$")]
    config: Json = msgspec.field(default_factory=dict)
    seed: Id | int
    record: Json
    elapsed_seconds: Annotated[float, Meta(ge=0, le=MOST_SECONDS)]
    finished_at: float | None = None
    pace: Pace = "natural"
    hint_used: bool = False
    assisted: bool = False
    name: Name = ""

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name, "name")
        check_depth(self.config, "config")
        check_depth(self.record, "record")
        if len(msgspec.json.encode(self.config)) > MOST_CONFIG_BYTES:
            raise ValueError(f"`config` is larger than {MOST_CONFIG_BYTES} bytes")
