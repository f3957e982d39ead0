"""Installing a benchmark's own game, with no package to build."""

import os
from pathlib import Path

from bench import ROOT


def install_game(folder: Path, game: type, name: str) -> None:
    """For the servers that this process starts, for as long as `folder` lasts."""
    (record := folder / f"{name}-0.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {name}\nVersion: 0\n")
    entry = f"{name} = {game.__module__}:{game.__name__}"
    (record / "entry_points.txt").write_text(f"[cardhall.games]\n{entry}\n")
    paths = (str(folder), str(ROOT), os.getenv("PYTHONPATH"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
