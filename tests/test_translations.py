"""A Chinese page has the code and the shape of its English twin, so neither drifts alone."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TWINS = {f"docs/zh/{page.name}": f"docs/{page.name}" for page in ROOT.glob("docs/zh/*.md")}
if (ROOT / "README.zh.md").exists():
    TWINS["README.zh.md"] = "README.md"
FENCED = re.compile(r"^ *```.*?^ *```$", re.DOTALL | re.MULTILINE)


def code_blocks(text):
    return FENCED.findall(text)


def inline_code(text):
    return {span.replace("\n", " ") for span in re.findall(r"`([^`]+)`", FENCED.sub("", text))}


def heading_levels(text):
    return re.findall(r"^(#+) ", FENCED.sub("", text), re.MULTILINE)


def table_row_counts(text):
    tables = re.findall(r"(?:^\|.*\n?)+", FENCED.sub("", text), re.MULTILINE)
    return [len(table.splitlines()) for table in tables]


@pytest.mark.parametrize("aspect", [code_blocks, inline_code, heading_levels, table_row_counts])
@pytest.mark.parametrize("page", sorted(TWINS))
def test_a_twin_matches_its_english_page(page, aspect):
    chinese, english = ((ROOT / name).read_text(encoding="utf-8") for name in (page, TWINS[page]))
    assert aspect(chinese) == aspect(english)
