"""Finds what is too small to tap, cut off or covered."""

from pathlib import Path

from browser.drivers.chromium import PHONE, SIZES, resize

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


def assert_fits_every_size(page, *, is_game):
    """Starts at the size at which pages open, which saves laying one out."""
    for size in sorted(SIZES, key=PHONE.__ne__):
        resize(page, size)
        faults = page.evaluate(LAYOUT_FAULTS, is_game)
        assert faults == [], (size, faults)
