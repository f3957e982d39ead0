"""The gameplay schema (PGS): a game described as data, with test cases that can be run."""

import json
from collections.abc import Iterator
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from cardhall.engine.conformance import Nonconformance
from cardhall.engine.errors import CardhallError, IllegalAction
from cardhall.engine.game import Game
from cardhall.engine.match import Match
from cardhall.engine.values import Json

T = TypeVar("T")
Text = Annotated[str, Meta(min_length=1)]

PGS_FILE, MANIFEST_FILE = "pgs.json", "manifest.json"
REDUCER_FUNCTIONS = ("init", "dispatch", "get_state")


class _Part(Struct, frozen=True, forbid_unknown_fields=True, rename="camel"):
    pass


class Entity(_Part, frozen=True):
    """Something that the game's state holds."""

    type: Text
    description: Text
    fields: dict[str, str] = {}


class Rule(_Part, frozen=True):
    """When something may happen, and what it does."""

    when: Text
    then: Text
    changes: list[str] = []


class Step(_Part, frozen=True):
    """An action, or a timer's `tick`. `expect` maps dotted paths in a view to values."""

    action: Text
    data: Json = {}
    seat: int = 0
    refused: bool = False
    expect: Json = {}


class Case(_Part, frozen=True):
    """A round from a fixed config. A step's expectations are of the view of its `seat`."""

    name: Text
    config: Json
    steps: Annotated[list[Step], Meta(min_length=1)]
    seats: int | None = None


class Pgs(_Part, frozen=True):
    """A Cardhall gameplay schema."""

    pgs_version: Literal["1.0"]
    game: Text
    description: Text
    entities: Annotated[dict[str, Entity], Meta(min_length=1)]
    rules: Annotated[dict[str, Rule], Meta(min_length=1)]
    algorithm: Annotated[list[Text], Meta(min_length=1)]
    test_cases: Annotated[list[Case], Meta(min_length=1)]


class Generation(_Part, frozen=True):
    pgs_version: Text


class Output(_Part, frozen=True):
    output_file: Text


class Binding(_Part, frozen=True):
    module: Text


class Bindings(_Part, frozen=True):
    gameplay_rule: Binding


class Manifest(_Part, frozen=True):
    """Ties a gameplay schema to the reducer that implements it."""

    game: Text
    generation: Generation
    result: Output
    bindings: Bindings


def json_schema(shape: type[Pgs] | type[Manifest]) -> Json:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(shape)


def folder_of(game: Game[Any]) -> Traversable:
    return files(import_module(type(game).__module__).__package__ or "")


def read_pgs(game: Game[Any], folder: Traversable) -> Pgs:
    """The game's schema, once it and its manifest agree. Raises `Nonconformance`."""
    pgs, manifest = _read(folder, PGS_FILE, Pgs), _read(folder, MANIFEST_FILE, Manifest)
    if fault := next(_faults(game, folder, pgs, manifest), None):
        raise Nonconformance(fault)
    return pgs


def run_case(game: str, case: Case) -> None:
    """Raises `Nonconformance`, with what was expected and what happened."""
    try:
        match = Match(game, case.config, case.seats, seed=0)
    except CardhallError as error:
        raise Nonconformance(f"its config is refused: {error}") from None
    for number, step in enumerate(case.steps, 1):
        refusal = _attempt(match, step)
        if step.refused != bool(refusal):
            expected = "refused" if step.refused else "accepted"
            raise _mismatch(number, step.action, expected, refusal or "accepted")
        view = match.view(step.seat)
        for path, value in step.expect.items():
            if (actual := _shown_at(view, path)) != _shown(value):
                raise _mismatch(number, path, _shown(value), actual)


def _read(folder: Traversable, name: str, shape: type[T]) -> T:
    try:
        return msgspec.convert(json.loads(folder.joinpath(name).read_bytes()), shape)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise Nonconformance(f"{name}: {error}") from None


def _faults(game: Game[Any], folder: Traversable, pgs: Pgs, manifest: Manifest) -> Iterator[str]:
    for name, named in ((PGS_FILE, pgs.game), (MANIFEST_FILE, manifest.game)):
        if named != game.name:
            yield f"{name}: game is {named!r}, not {game.name!r}"
    for name, rule in pgs.rules.items():
        for entity in set(rule.changes) - pgs.entities.keys():
            yield f"{PGS_FILE}: the rule {name!r} changes {entity!r}, which is not an entity"
    if (version := manifest.generation.pgs_version) != pgs.pgs_version:
        yield f"{MANIFEST_FILE}: generation.pgsVersion is {version!r}, not {pgs.pgs_version!r}"
    if not folder.joinpath(manifest.result.output_file).is_file():
        yield f"{MANIFEST_FILE}: result.outputFile {manifest.result.output_file!r} does not exist"
    module = manifest.bindings.gameplay_rule.module
    try:
        reducer = import_module(module)
    except (ImportError, TypeError):
        reducer = None
    if not all(callable(getattr(reducer, name, None)) for name in REDUCER_FUNCTIONS):
        yield f"{MANIFEST_FILE}: gameplayRule {module!r} lacks {', '.join(REDUCER_FUNCTIONS)}"


def _attempt(match: Match, step: Step) -> str | None:
    """Why the step was refused, if it was."""
    try:
        if step.action == "tick":
            match.tick(step.data.get("name"))
        else:
            match.act(step.seat, {"action_type": step.action, "action_data": step.data})
    except IllegalAction as error:
        return f"refused ({error})"
    return None


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _shown_at(value: Any, path: str) -> str:
    try:
        for key in path.split("."):
            value = value[int(key) if isinstance(value, list) else key]
    except (LookupError, TypeError, ValueError):
        return "nothing at that path"
    return _shown(value)


def _mismatch(number: int, what: str, expected: str, actual: str) -> Nonconformance:
    return Nonconformance(f"step {number}, {what}\n  expected: {expected}\n  actual:   {actual}")
