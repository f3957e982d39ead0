"""A game from `cardhall new-game`, installed where only the processes that are told of it look."""

import os
import subprocess
import sys

from support.server import COMMAND


def install_new_game(folder, name):
    """The source is left in `folder / name`. Gives the variables with which the game is found."""
    subprocess.run([COMMAND, "new-game", name], cwd=folder, check=True, capture_output=True)
    site = folder / "site"
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, folder / name], check=True)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.getenv("PYTHONPATH")]))}
