import re
import tomllib
from pathlib import Path

from cardhall.store.db.upgrade import RELEASES, release_that_opens
from support.stored import DUMPS

ROOT = Path(__file__).parent.parent


def test_the_changelog_the_package_and_the_upgrade_name_the_same_releases():
    logged = re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert logged == list(reversed(RELEASES))
    assert logged[0] == project["version"]


def test_each_release_has_its_stored_database():
    assert set(RELEASES.values()) <= {dump.stem for dump in DUMPS}
    assert [release_that_opens(each) for each in ("0001", "0005", "0006")] == [
        *("0.1.0", "0.1.0", "0.2.0")
    ]
