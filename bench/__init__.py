"""Benchmarks. Run one from the project's root, as in `python -m bench.server.evening`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Some use the tests' `support` package.
sys.path.append(str(ROOT / "tests"))
