"""Writes a readable round of each game and rule set to `tests/games/playthroughs`.

A test compares those files with what the rules give, so that a change of rules shows as a diff.
A file's own moves are played again while they are legal, so a change to a bot shows nothing.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cardhall
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.registry import built_in_names, find_game
from cardhall.engine.values import Json, to_json

FOLDER = Path(__file__).parent.parent / "tests/games/playthroughs"
SEED = 1
WIDTH = 100
SETUPS: dict[str, tuple[Json, int]] = {
    "memory_match": ({"difficulty": "easy"}, 2),
    "tray_match": ({"difficulty": "easy"}, 1),
}
"""A config and a number of seats, for each game that has no rule sets."""


class Playthrough(NamedTuple):
    name: str
    game: str
    config: Json
    seats: int

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.name}.txt"

    def text(self) -> str:
        stored = self.path.read_text("utf-8") if self.path.exists() else ""
        moves = iter(re.findall(r"^\d+\. seat \d+: (.*)$", stored, re.MULTILINE))
        return "".join(f"{line}\n" for line in self._lines(moves))

    def _lines(self, moves: Iterator[str]) -> Iterator[str]:
        match = cardhall.Match(self.game, self.config, self.seats, SEED)
        bots = [cardhall.bot(self.game, "normal", seat) for seat in range(self.seats)]
        yield f"# {self.game} {json.dumps(self.config)}, seats {self.seats}, seed {SEED}"
        yield "# Written by scripts/playthroughs.py. Under each event is what changed in the views."
        yield "\nconfig"
        yield from _changes("", None, match.record()["config"])
        yield "\n0. deal"
        before, number = Json(), 0
        while True:
            views = [match.view(seat) for seat in range(self.seats)]
            shown = _shown(match.view(None), views)
            yield from _changes("", before, shown)
            if match.result is not None:
                return
            before, number = shown, number + 1
            for bot, view in zip(bots, views, strict=True):
                bot.observe(view)
            if not (waiting := match.waiting_for()):
                match.tick()
                yield f"\n{number}. {_action(match.record()['events'][-1])}"
                continue
            legal = {_action(each): each for each in views[waiting[0]]["legal_actions"]}
            action = legal.get(next(moves, "")) or bots[waiting[0]].choose(views[waiting[0]])
            match.act(waiting[0], action)
            yield f"\n{number}. seat {waiting[0]}: {_action(action)}"


def playthroughs() -> Iterator[Playthrough]:
    for game in built_in_names():
        book = capabilities_of(find_game(game)).rule_book
        if book is None:
            yield Playthrough(game, game, *SETUPS[game])
        for each in to_json(book.rule_sets()) if book else ():
            name = each["rules"]["name"]
            yield Playthrough(f"{game}-{name}", game, {"rules": name}, max(each["seats"]))


def _shown(public: Json, views: list[Json]) -> Json:
    """The spectator's view, and what each seat sees beyond it."""
    shown = dict(public)
    for seat, view in enumerate(views):
        own = {name: value for name, value in view.items() if value != public[name]}
        if "legal_actions" in own:
            own["legal_actions"] = " | ".join(map(_action, own["legal_actions"]))
        shown[f"seat {seat}"] = own
    return shown


def _changes(path: str, old: Any, new: Any) -> Iterator[str]:
    """A line for each part of `new` that differs. A field that has gone is not named."""
    if path.endswith("legal_actions") and new:  # Even unchanged, they are a new question.
        yield f"  {path} = {new}"
    elif isinstance(new, dict) and (path.startswith("seat ") or _is_long(new) or not path):
        for name, value in new.items():
            earlier = old.get(name, ...) if isinstance(old, dict) else ...
            yield from _changes(f"{path}.{name}".lstrip("."), earlier, value)
    elif new == old:
        return
    elif isinstance(new, list) and new and isinstance(new[0], list | dict):
        yield from _list_changes(path, old if isinstance(old, list) else [...] * len(new), new)
    else:
        yield f"  {path} = {_text(new)}"


def _list_changes(path: str, old: list[Any], new: list[Any]) -> Iterator[str]:
    if len(old) == len(new):
        for index, (earlier, value) in enumerate(zip(old, new, strict=True)):
            yield from _changes(f"{path}[{index}]", earlier, value)
    else:
        yield from (f"  {path} -= {_text(item)}" for item in old if item not in new)
        yield from (f"  {path} += {_text(item)}" for item in new if item not in old)


def _is_long(value: Json) -> bool:
    return len(_text(value)) > WIDTH


def _action(action: Json) -> str:
    return " ".join([action["action_type"], *map(_text, action["action_data"].values())])


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_text(each)}" for name, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + " ".join(map(_text, value)) + "]"
    return value if isinstance(value, str) else json.dumps(value)


if __name__ == "__main__":
    for playthrough in playthroughs():
        playthrough.path.write_text(playthrough.text(), "utf-8")
