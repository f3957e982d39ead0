"""Memory's screens, each at its fullest."""

from browser.drivers.memory_match import GAME_NAME, WORDY_PAIRS, places_by_group, played
from browser.drivers.page import part, visit
from browser.drivers.people import LONG_NAMES
from browser.drivers.solo import click_all, dealt_config
from browser.drivers.tables import sit_at

from support.client import Client
from support.spreadsheets import xlsx


def memory_setup(page, server):
    page.goto(f"{server.url}/memory")
    part(page, "deal-memory").wait_for()


def memory_rules(page, server):
    page.goto(f"{server.url}/rules/{GAME_NAME}")
    page.get_by_role("article").wait_for()


def memory_new_table(page, server):
    visit(page, Client(server), f"/lobby?create={GAME_NAME}")
    part(page, "new-deck").wait_for()


def memory_list_preview(page, server):
    rows = [(n, *pair, "n.") for n, pair in enumerate([*WORDY_PAIRS, ("猫", ""), *WORDY_PAIRS], 1)]
    sheet = [("Unit 3",), ("No.", "Word", "Meaning", "Part of speech"), *rows]
    visit(page, Client(server), "/memory/decks")
    file = {"name": "3.xlsx", "mimeType": "application/zip", "buffer": xlsx(Words=sheet, More=[])}
    part(page, "list-file").set_input_files(file)
    part(page, "add-list").wait_for()


def memory_shared(page, server):
    config = {"faces": WORDY_PAIRS, "grid_cols": 4, "grid_rows": 2}
    shared = Client(server).post("/rules", game=GAME_NAME, name="第三课 Unit 3", config=config)
    page.goto(f"{server.url}/d/{shared['id']}")
    part(page, "play-deck").wait_for()


def memory_words(page, server):
    sit_at(page, server, played(1, faces=WORDY_PAIRS, difficulty="easy"), ["阿嬷"])


def memory_crowded(page, server):
    match = played(3, seats=4, difficulty="expert", theme="four_color")
    sit_at(page, server, match, LONG_NAMES, turn_seconds=90, rounds=8)


def memory_won(page, server):
    visit(page, Client(server), "/memory")
    part(page, "deal-memory").click()
    click_all(page, [place for group in places_by_group(dealt_config(page)) for place in group])
    part(page, "best").wait_for()


def memory_ranking(page, server):
    sit_at(page, server, played(0, seats=4, difficulty="hard", theme="shapes"), LONG_NAMES)


def memory_replay(page, server):
    staged = sit_at(page, server, played(0, seats=4, theme="fruit"), LONG_NAMES)
    page.goto(f"{server.url}/t/{staged.table_id}/rounds/1")
    page.get_by_role("slider").fill("7")


GAME = {
    screen.__name__: screen
    for screen in (memory_words, memory_crowded, memory_won, memory_ranking, memory_replay)
}
SCREENS = GAME | {
    screen.__name__: screen
    for screen in (
        memory_setup,
        memory_rules,
        memory_new_table,
        memory_list_preview,
        memory_shared,
    )
}
