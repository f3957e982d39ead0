"""Tray levels written as text."""

import cardhall

NO_POWER_UPS = {"undo": 0, "shuffle": 0, "move_out": 0}


def stacks(text):
    """A deal of stacks side by side, each from its top down: in `"AB C"`, A lies on B."""
    tiles = [
        {"x": 2 * column, "y": 0, "layer": len(stack) - depth, "face": face, "blind": True}
        for column, stack in enumerate(text.split())
        for depth, face in enumerate(stack)
    ]
    return {"tiles": tiles}


def level(text, line=None, **config):
    return cardhall.Match("tray_match", {"deal": stacks(text) | {"line": line}, **config})


def pick(tile_id):
    return {"action_type": "pick", "action_data": {"tile_id": tile_id}}


def use(name):
    return {"action_type": name, "action_data": {}}


def play(match, *moves):
    for move in moves:
        match.act(0, use(move) if isinstance(move, str) else pick(move))
    return match.view(0)


def tray(match):
    return "".join(tile["face"] for tile in match.view(0)["tray"])


def follow_hints(match):
    """The types of the actions that were taken."""
    taken = set()
    while match.result is None:
        hint = match.hint(0)
        taken.add(hint["action_type"])
        match.act(0, hint)
    return taken
