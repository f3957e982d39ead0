"""Writes the reference at the end of `docs/library.md` from the docstrings of the public names.

It reads the source, and imports nothing, since a field's docstring is lost at run time.
"""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/library.md"
MARKER = "<!-- scripts/library_reference.py writes the rest of this page from the docstrings. -->"
MODULES = (
    "cardhall",
    "cardhall.games.four_color",
    "cardhall.games.memory_match",
    "cardhall.games.tray_match",
    "cardhall.authoring",
    "cardhall.arena",
    "cardhall.rl",
)
WITHOUT_MEMBERS = ("State", "Game")
"""A state's fields are private, and "Writing a game" describes a game's."""

Definition = tuple[ast.stmt, str | None]
"""A statement and its docstring."""


def page() -> str:
    parts = [PAGE.read_text("utf-8").partition(MARKER)[0] + MARKER]
    for module in MODULES:
        parts += [f"### `{module}`", ast.get_docstring(_source(module)) or ""]
        public = _definitions(_source(module).body)["__all__"][0]
        assert isinstance(public, ast.Assign)
        for name in ast.literal_eval(public.value):
            parts += _entry(name, *_find(module, name))
    return "\n\n".join(parts) + "\n"


def _entry(name: str, node: ast.stmt, docstring: str | None) -> Iterator[str]:
    if not docstring:
        raise ValueError(f"The public name {name} has no docstring.")
    yield f"#### `{_signature(name, node)}`"
    yield docstring
    if isinstance(node, ast.ClassDef) and name not in WITHOUT_MEMBERS:
        members = [
            f"- `{_signature(member, each)}`: {' '.join(text.split())}"
            for member, (each, text) in _definitions(node.body).items()
            if text and not member.startswith("_")
        ]
        yield from ["\n".join(members)] if members else []


def _signature(name: str, node: ast.stmt) -> str:
    """As a call would be written, without types."""
    if isinstance(node, ast.FunctionDef):
        is_property = any(ast.unparse(each) == "property" for each in node.decorator_list)
        return name if is_property else f"{name}({_parameters(node)})"
    if not isinstance(node, ast.ClassDef) or name in WITHOUT_MEMBERS:
        return name
    members = _definitions(node.body)
    if "__init__" in members:
        return _signature(name, members["__init__"][0])
    fields = [
        f"{field}={ast.unparse(each.value)}" if each.value else field
        for field, (each, _) in members.items()
        if isinstance(each, ast.AnnAssign)
    ]
    return f"{name}({', '.join(fields)})" if fields else name


def _parameters(function: ast.FunctionDef) -> str:
    for parameter in ast.walk(function.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    return ast.unparse(function.args).removeprefix("self").removeprefix(", ")


def _find(module: str, name: str) -> Definition:
    body = _source(module).body
    for node in body:
        if isinstance(node, ast.ImportFrom) and name in (each.name for each in node.names):
            return _find(node.module or "", name)
    return _definitions(body)[name]


def _definitions(body: list[ast.stmt]) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for node, following in pairwise([*body, ast.Pass()]):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                found[name] = node, ast.get_docstring(node)
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                found[name] = node, _text_of(following)
    return found


def _text_of(node: ast.stmt | None) -> str | None:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return inspect.cleandoc(text)
    return None


@cache
def _source(module: str) -> ast.Module:
    path = ROOT.joinpath("src", *module.split("."))
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return ast.parse(file.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
