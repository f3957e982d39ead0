"""Takes again the pictures that the README and the manual show.

python tests/browser/manual_pictures.py [FOLDER]
"""

import argparse
import io
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from PIL import Image
from playwright.sync_api import sync_playwright

import cardhall
from browser.drivers.chromium import PHONE, launch, new_context
from browser.drivers.looks import Look, in_each
from browser.drivers.memory_match import played
from browser.drivers.page import part
from browser.drivers.solo import save_table
from browser.drivers.tables import sit_at
from browser.drivers.tray_match import filled
from browser.screens import catalogue
from support.plugins import UPSTREAM, install, install_new_game
from support.server import COMMAND, Server

SIZE, SCALE, GAP, PAPER = PHONE, 1.2, 16, "#f6efe0"
HAND = ["1♥", "2♥", "4♠", "5♠", "7♠", "7♠", "7♥", "8♥", "9♠", "9♥", "9♥", "★"]
WORDS = [
    ["猫", "cat"],
    ["狗", "dog"],
    ["朋友", "friend"],
    ["月亮", "moon"],
    ["茶", "tea"],
    ["书", "book"],
]


def late_chance_to_chi():
    for seed in range(50):
        match = cardhall.Match("four_color", seed=seed)
        bot = cardhall.bot("four_color", "normal", seed=seed)
        while match.result is None:
            if (view := match.view(0))["flips_left"] < 20 and "chi" in str(view["legal_actions"]):
                return match
            if seats := match.waiting_for():
                match.act(seats[0], bot.choose(match.view(seats[0])))
            else:
                match.tick()
    raise AssertionError("no round had one")


def mid_round(page, server):
    sit_at(page, server, late_chance_to_chi(), ["阿嬷", None, None, None], rounds=4)
    page.locator(".corner.end button").last.click()
    part(page, "hint").wait_for()


def upstream(page, server):
    hands = [HAND, ["1♠", "2♠", "3♥", "3♥"], ["1♥", "3♠", "4♥"]]
    sit_at(page, server, cardhall.Match("upstream", {"hands": hands}), ["Ann", None, None])
    for place in (2, 3, 11):
        part(page, "hand").get_by_role("button").nth(place).tap()


def upstream_answer(page, server):
    hands = [HAND, ["1♠", "2♠", "3♥", "3♥", "6♠"], ["1♥", "3♠", "4♥", "6♥", "6♥"]]
    match = cardhall.Match("upstream", {"hands": hands, "leader": 2})
    match.act(2, {"action_type": "set", "action_data": {"cards": ["6♥", "6♥"]}})
    sit_at(page, server, match, ["Ann", None, None])


def high_card_after(cards):
    """The game that `cardhall new-game` writes, after so many cards have been played."""

    def screen(page, server):
        hands = [[18, 7, 13, 15, 20], [4, 16, 2, 9, 12], [10, 11, 5, 14, 19]]
        match = cardhall.Match("high_card", {"hands": hands}, seats=3)
        for _ in range(cards):
            [seat] = match.waiting_for()
            match.act(seat, match.view(seat)["legal_actions"][0])
            match.tick()
        sit_at(page, server, match, ["Ann", None, None])

    return screen


def memory_fruit(page, server):
    sit_at(page, server, played(13, difficulty="hard", theme="fruit"), ["Ann"])


def memory_deck(page, server):
    sit_at(page, server, played(2, faces=WORDS, difficulty="easy"), ["Ann"])


def tray_at(**asked):
    def screen(page, server):
        page.goto(server.url + save_table(page, filled(4, **asked), asked))
        part(page, "pile").wait_for(state="attached")

    return screen


PLUG_IN_SCREENS = {
    "upstream": upstream,
    "upstream_answer": upstream_answer,
    "high_card_trick": high_card_after(8),
    "high_card_result": high_card_after(15),
}
SCREENS = {
    **catalogue.ALL,
    **PLUG_IN_SCREENS,
    "mid_round": mid_round,
    "memory_fruit": memory_fruit,
    "memory_deck": memory_deck,
    "tray_pictures": tray_at(difficulty="expert"),
    "tray_shapes": tray_at(difficulty="hard", mode="color_shape"),
}
PICTURES = {
    "games.webp": (["zh-Hans"], ["mid_round", "settlement", "memory_fruit", "tray_pictures"]),
    "table.png": (["zh-Hans"], ["home", "mid_round", "settlement"]),
    "memory.png": (["en"], ["memory_setup", "memory_fruit", "memory_deck"]),
    "tray.png": (["en"], ["tray_levels", "tray_pictures", "tray_shapes"]),
    "upstream.png": (["en", "zh-Hans"], ["upstream"]),
    "generic-board.png": (["en"], ["high_card_trick", "high_card_result", "upstream_answer"]),
}
"""Each one's languages, and its screens from left to right."""


def side_by_side(shots):
    width, height = shots[0].size
    picture = Image.new("RGB", (GAP + len(shots) * (width + GAP), height + 2 * GAP), PAPER)
    for place, shot in enumerate(shots):
        picture.paste(shot, (GAP + place * (width + GAP), GAP))
    return picture


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    usual = Path(__file__).parents[2] / "docs/images"
    parser.add_argument("folder", type=Path, nargs="?", default=usual)
    folder = parser.parse_args().folder
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(Server(scratch / "data"))
        install_new_game(scratch, "high_card")
        with_plug_in = Server(scratch / "more", env=install(UPSTREAM, scratch), command=COMMAND)
        stack.enter_context(with_plug_in)
        sys.path.append(str(scratch / "site"))
        playwright = stack.enter_context(sync_playwright())
        browser = launch(playwright)

        @cache
        def shot(screen, language):
            with new_context(browser, device_scale_factor=SCALE) as context:
                page = context.new_page()
                SCREENS[screen](page, with_plug_in if screen in PLUG_IN_SCREENS else server)
                next(in_each(page, [Look(language, "usual", SIZE)]))
                page.wait_for_timeout(500)  # For pictures to load, and the layout to settle.
                return Image.open(io.BytesIO(page.screenshot()))

        for name, (languages, screens) in PICTURES.items():
            picture = side_by_side([shot(*each) for each in product(screens, languages)])
            if name.endswith(".png"):  # A palette makes the file far smaller.
                picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
            picture.save(folder / name, optimize=True, quality=85)


if __name__ == "__main__":
    main()
