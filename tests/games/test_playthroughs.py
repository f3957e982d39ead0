from difflib import unified_diff

import pytest

from scripts.playthroughs import FOLDER, playthroughs


@pytest.mark.parametrize("playthrough", list(playthroughs()), ids=lambda each: each.name)
def test_the_rules_give_the_stored_playthrough(playthrough):
    stored = playthrough.path.read_text("utf-8").splitlines()
    diff = list(unified_diff(stored, playthrough.text().splitlines(), "stored", "now", lineterm=""))
    if diff:
        advice = "If this change of rules is meant, run: python scripts/playthroughs.py"
        pytest.fail("\n".join([*diff[:60], advice]), pytrace=False)


def test_every_stored_playthrough_is_checked():
    assert set(FOLDER.iterdir()) == {each.path for each in playthroughs()}
