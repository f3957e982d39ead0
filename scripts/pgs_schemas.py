"""Writes the published JSON Schemas of `pgs.json` and its manifest."""

import json
from pathlib import Path

from cardhall.engine.gameplay_schema import Manifest, Pgs, json_schema

FOLDER = Path(__file__).parent.parent / "docs/schemas"

if __name__ == "__main__":
    for shape in (Pgs, Manifest):
        text = json.dumps(json_schema(shape), indent=2)
        (FOLDER / f"{shape.__name__.lower()}.schema.json").write_text(f"{text}\n")
