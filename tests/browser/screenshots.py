"""Photographs screens at every size, for looking at, and says what is wrong with their layout.

python tests/browser/screenshots.py FOLDER [SCREEN ...] [--size 360x640 ...] [--look en-large ...]
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from browser.checks.layout import LAYOUT_FAULTS
from browser.drivers.chromium import launch, new_context
from browser.drivers.looks import EVERY_SIZE, LANGUAGES, TYPES, Look, in_each
from browser.screens import catalogue
from support.server import Server

LOOKS = {f"{language}-{kind}": (language, kind) for language in LANGUAGES for kind in TYPES}
USUAL_LOOKS = ["zh-Hans-usual", "en-usual", "en-large"]


def photograph(browser, server, screen, looks, folder):
    with new_context(browser, device_scale_factor=1.5) as context:
        page = context.new_page()
        catalogue.ALL[screen](page, server)
        for look in in_each(page, looks):
            page.emulate_media(color_scheme="dark" if look[:2] == ("en", "usual") else "light")
            page.screenshot(path=folder / f"{screen}-{look}.png")
            for fault in page.evaluate(LAYOUT_FAULTS, screen in catalogue.GAME):
                print(f"{screen}-{look}: {fault}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("screens", nargs="*", default=list(catalogue.ALL))
    parser.add_argument(
        "--size", nargs="+", type=lambda s: tuple(map(int, s.split("x"))), default=EVERY_SIZE
    )
    parser.add_argument("--look", nargs="+", choices=LOOKS, default=USUAL_LOOKS)
    options = parser.parse_args()
    looks = [Look(*LOOKS[look], size) for look in options.look for size in options.size]
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for screen in options.screens:
            photograph(browser, server, screen, looks, options.folder)


if __name__ == "__main__":
    main()
