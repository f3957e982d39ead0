"""Plug-in games, installed where only the processes that are told of it look."""

import os
import subprocess
import sys
from pathlib import Path

from support.server import COMMAND

UPSTREAM = Path(__file__).parents[2] / "examples/upstream"


def install_new_game(folder, name):
    """The source is left in `folder / name`. Gives the variables with which the game is found."""
    subprocess.run([COMMAND, "new-game", name], cwd=folder, check=True, capture_output=True)
    return install(folder / name, folder)


def install(source, folder):
    site = folder / "site"
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    # Tests edit the source, and bytecode from the same second would hide an edit of the same size.
    options.append("--no-compile")
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.getenv("PYTHONPATH")]))}
