import re
import runpy
from pathlib import Path

import pytest
import typer

from cardhall.cli import app

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "web/README.md"])
EXAMPLES = [
    pytest.param(code, id=str(page.relative_to(ROOT)))
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)
]


def commands_under(command, name):
    yield pytest.param(name, command, id=name)
    for child_name, child in getattr(command, "commands", {}).items():
        yield from commands_under(child, f"{name} {child_name}")


def anchors_of(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)$", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_has_its_example():
    assert "README.md" in [example.id for example in EXAMPLES]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_its_assertions_hold(code, tmp_path, monkeypatch, request):
    assert "assert " in code
    if "CARDHALL_URL" in code:
        monkeypatch.setenv("CARDHALL_URL", request.getfixturevalue("server").url)
    monkeypatch.chdir(tmp_path)
    Path("my_bot.py").write_text(code)
    runpy.run_path("my_bot.py", run_name="__main__")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text())
    assert [
        f"{file}#{anchor}"
        for file, anchor in links
        if anchor not in anchors_of(page.parent / (file or page.name))
    ] == []


@pytest.mark.parametrize(
    ("name", "command"), list(commands_under(typer.main.get_command(app), "cardhall"))
)
def test_each_option_is_on_a_page_that_shows_its_command(name, command):
    pages = [text for page in ROOT.glob("docs/*.md") if name in (text := page.read_text())]
    assert pages
    shown = set(re.findall(r"--[\w-]+", "\n".join(pages)))
    options = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    assert options - shown == set()
