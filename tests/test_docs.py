import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "web/README.md"])
EXAMPLES = [
    pytest.param(code, id=str(page.relative_to(ROOT)))
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)
]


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
