"""Gathers `SCREENS` from this folder, and `GAME`: those that must fit without scrolling."""

from importlib import import_module
from pathlib import Path

ALL, GAME = {}, {}

for path in sorted(Path(__file__).parent.glob("*.py")):
    if path.stem != "catalogue":
        module = import_module(f"browser.screens.{path.stem}")
        assert not ALL.keys() & module.SCREENS.keys(), f"{path.name} repeats a screen's name"
        ALL |= module.SCREENS
        GAME |= getattr(module, "GAME", {})
