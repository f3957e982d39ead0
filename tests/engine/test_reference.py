from importlib import import_module

import pytest

from scripts.library_reference import MODULES, PAGE, page


def test_the_reference_is_what_the_docstrings_give():
    assert PAGE.read_text("utf-8") == page(), "Run: python scripts/library_reference.py"


@pytest.mark.parametrize("module", MODULES)
def test_every_name_in_the_reference_can_be_imported(module):
    imported = import_module(module)
    assert [name for name in imported.__all__ if not hasattr(imported, name)] == []
