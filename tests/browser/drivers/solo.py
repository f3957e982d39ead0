"""Games for one that run in the browser."""

import json
import secrets
import time

import cardhall

STORED = """prefix => Object.keys(localStorage)
    .filter(key => key.startsWith(prefix)).map(key => JSON.parse(localStorage[key]))"""


def save_table(page, match, asked, *, token=None, seed=1):
    """Has the browser hold a table at `match`, dealt from `asked` and `seed`. Gives its path."""
    record, table_id = match.record(), secrets.token_hex(6)
    table = {
        "id": table_id,
        "game": record["game"],
        "name": "",
        "player": token and {"token": token},
        "createdAt": time.time(),
        "stamp": 0,
        "isPaused": False,
        "roundNumber": 1,
        "round": {
            "id": secrets.token_hex(16),
            "asked": asked,
            "seed": seed,
            "config": record["config"],
            "events": record["events"],
            "seconds": len(record["events"]),
            "isHinted": False,
            "isOver": False,
        },
    }
    page.add_init_script(
        f"""if (location.host && !sessionStorage['saved {table_id}']) {{
            localStorage['cardhall.solo-table.{table_id}'] ??= {json.dumps(json.dumps(table))}
            sessionStorage['saved {table_id}'] = true
        }}"""
    )
    return f"/solo/{table_id}"


def open_solo(page, server, game, **config):
    """A game on any config, played by someone who has not signed in. Gives its prepared config."""
    match = cardhall.Match(game, config, seed=1)
    page.goto(server.url + save_table(page, match, config))
    page.locator("[data-id]").first.wait_for()
    return match.record()["config"]


def saved_tables(page):
    return page.evaluate(STORED, "cardhall.solo-table.")


def unsent(page):
    return page.evaluate(STORED, "cardhall.solo-outbox.")


def dealt_config(page):
    """The deal of the game on screen, which a test may read where a player may not."""
    page.locator("[data-id]").first.wait_for()
    [table] = (each for each in saved_tables(page) if page.url.endswith(each["id"]))
    return table["round"]["config"]


def click_all(page, ids):
    """Each as soon as the last has been drawn."""
    page.evaluate(
        """async ids => {
            for (const id of ids) {
                document.querySelector(`[data-id='${id}']`).click()
                await new Promise(resolve => setTimeout(resolve))
            }
        }""",
        ids,
    )


def token_of(page):
    return json.loads(page.evaluate("localStorage['cardhall.token']"))
