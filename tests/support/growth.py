"""A server's data after years of use, and the requests that must not grow with it.

`seed` makes one of each thing through the API, and `grow` copies those rows. The test of growth
and bench/server/growth.py share them.
"""

import sqlite3
import time
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import partial
from random import Random

from sqlalchemy import func

import cardhall
from cardhall.store.circles import ledger_sums
from cardhall.store.db import schema
from cardhall.store.db.database import FILE_NAME
from cardhall.store.db.sqlite import opened
from support.circles import Family, Person, mp3
from support.decks import device_game, new_deck, upload, words
from support.four_color import Greedy, play_out
from support.staging import stage_table

DAY = 24 * 3600
LARGE_CACHE = "PRAGMA cache_size=-500000"
FIRST_SEASON_ROUNDS = 60
"""The ledger's first rounds are also the only ones under their rules, so both lie far back."""


@dataclass(frozen=True)
class Amounts:
    logged_tables: int
    """Each has a whole round in the log. Those in play come first."""
    tables_in_play: int
    past_tables: int
    """Ann's own."""
    tables: int
    """Of each other kind: waiting, abandoned, private, and the circle's finished ones."""
    rounds_at_a_table: int
    users: int
    """Each has saved rules, a best result and a deck, and has played Ann's deck."""
    evenings: int
    ledger_rounds: int
    messages: int
    """In the circle and at the table. Ann has said a third of them."""

    def times(self, factor):
        return Amounts(*(factor * each for each in astuple(self)))


@dataclass(frozen=True)
class Seed:
    tokens: dict
    ids: dict

    def path(self, template):
        return template.format(**self.ids)


def seed(server):
    """Ann is an admin who has been there from the start. Cy has hardly used it."""
    family = Family(server, others=("Bo", "Cy", "Di", "Ed", "Flo", "Gus"))
    played = play_out(cardhall.Match("four_color", seed=3), [Greedy()] * 4)
    staged = stage_table(server.data_dir, played, ["Ann", None, None, None])
    ann, bo, cy = Person(server, "Ann", staged.tokens[0]), family.bo, family.cy
    ann.post("/circles/join", invite=family.invite)
    family.ann.post(f"{family.path}/role", user_id=ann.id, role="owner")
    family.ann.post(f"{family.path}/leave")
    ann.post(f"{family.path}/seasons", number=2, name="")
    table = f"/tables/{staged.table_id}"
    ann.post(f"{table}/pause")
    for author, room in ((cy, family.path), (ann, table)):
        author.http.post(f"{room}/chat/clip", content=mp3(1)).raise_for_status()
    _, deck = new_deck(ann, pairs := words(60))
    _, other_deck = new_deck(bo, [[{"picture": (picture := upload(bo))}, "a"], ["b", "c"]])
    for player in (ann, bo, cy):
        player.post("/records", **device_game(deck, pairs[:3], missed=[1]))
    rules = bo.post("/rules", game="four_color", name="Ours", config={"chi_pair": True})
    cy.post("/rules", game="four_color", name="Mine", config={})
    ids = {
        **{name: getattr(family, name).id for name in ("bo", "cy", "di", "ed", "flo", "gus")},
        "ann": ann.id,
        "table": staged.table_id,
        "circle": family.id,
        "rules": rules["id"],
        "deck": deck["id"],
        "other_deck": other_deck["id"],
        "picture": picture,
        "code": ann.get(table)["code"],
    }
    return Seed({"Ann": ann.token, "Cy": cy.token}, ids)


def grow(folder, seeded, amounts, played_at):
    """The tables in play were last attended at `played_at`."""
    ids = seeded.ids
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(LARGE_CACHE)
        db.execute("UPDATE users SET is_admin = 1 WHERE id = :ann", ids)
        copy = partial(_copy, db, ids)
        _grow_users(copy, amounts.users)
        _grow_tables(db, ids, amounts, played_at)
        _lengthen_table(db, ids, amounts.rounds_at_a_table)
        said = {"kind": "'text'", "text": "'Well played'", "clip": "NULL", "clip_bytes": "0"}
        author = "iif(n % 3, :bo, :ann)"
        copy("chat_messages", amounts.messages, "true", id="n + 1", user_id=author, **said)
        db.execute("UPDATE chat_rooms SET last_id = ?", [amounts.messages + 1])
        plays = {"plays": amounts.users + 3}
        db.execute(
            "UPDATE decks SET (play_count, last_play) = (:plays, :plays) WHERE id = :deck",
            ids | plays,
        )
    with opened(folder / FILE_NAME) as engine, engine.begin() as connection:
        connection.exec_driver_sql(LARGE_CACHE)
        _fill_ledger(connection, ids, amounts)


def _copy(db, ids, table, times, where, /, **changes):
    """Copies rows, with `changes` as SQL in which `n` runs from 1 to `times`."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    db.execute(
        "WITH RECURSIVE copies(n) AS"
        f" (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times})"
        f" INSERT INTO {table} SELECT {', '.join(changes.get(each, each) for each in columns)}"
        f" FROM {table}, copies WHERE {where}",
        ids,
    )


def _grow_users(copy, count):
    user, of_bo = {"user_id": "user_id || n"}, "user_id = :bo"
    copy("users", count, "id = :bo", id="id || n", created_at="created_at - n")
    copy("tokens", count, of_bo, token_hash="token_hash || n", **user)
    copy("game_rules", count, "id = :rules", id="id || n")
    copy("saved_rules", count, of_bo, rules_id="rules_id || n", **user)
    copy("best_results", count, of_bo, **user)
    copy("decks", count, "id = :other_deck", id="id || n", maker_id="maker_id || n")
    copy("deck_pairs", count, "deck_id = :other_deck", deck_id="deck_id || n")
    copy("deck_pictures", count, of_bo, id="id || n", deck_id="deck_id || n", **user)
    copy("deck_plays", count, of_bo, number="n + 3", **user)
    copy("deck_progress", count, of_bo, **user)


def _grow_tables(db, ids, amounts, played_at):
    copy = partial(_copy, db, ids)
    in_play, long_ago = f"n <= {amounts.tables_in_play}", f"{played_at - 20 * DAY}"
    waiting = {"status": "'waiting'", "current_round": "0", "sequence_number": "0"}
    just_dealt = {
        "abandoned": {"status": "'playing'", "attended_at": long_ago},
        "past": {"status": "'finished'", "owner_id": ":ann"},
        "circle": {"status": "'finished'", "is_private": "1", "circle_id": ":circle"},
    }
    kinds = {
        "logged": {
            "status": f"iif({in_play}, 'playing', 'finished')",
            "attended_at": f"iif({in_play}, {played_at}, {long_ago})",
        },
        "waiting": waiting,
        "private": waiting | {"is_private": "1"},
        **{kind: columns | {"sequence_number": "1"} for kind, columns in just_dealt.items()},
    }
    counts = {"logged": amounts.logged_tables, "past": amounts.past_tables}
    for order, (kind, columns) in enumerate(kinds.items()):
        count = counts.get(kind, amounts.tables)
        person = ":ann" if kind == "past" else f":bo || (1 + n % {amounts.users})"
        usual = {"code": "NULL", "is_private": "0", "attended_at": f"{played_at}"}
        own = {"owner_id": person, "seats": f"replace(seats, :ann, {person})"}
        # Those that the lobby lists are the oldest, so that the rest lie in its way.
        made = {"id": f"'{kind}' || n", "created_at": f"created_at - n - {6 - order} * {DAY}"}
        copy("tables", count, "id = :table", **usual | own | made | columns)
        if kind in just_dealt:
            deal = {"table_id": made["id"], "sequence_number": "1", "result": "NULL"}
            copy("game_states", count, "table_id = :table", **deal)
            copy("game_actions", count, "table_id = :table AND sequence_number = 1", **deal)
    db.execute(f"UPDATE tables SET attended_day = CAST(attended_at / {DAY} AS INTEGER)")
    db.execute(
        "INSERT OR IGNORE INTO table_people"
        " SELECT owner_id, id, created_at, status = 'finished' FROM tables"
    )
    for name in ("game_states", "game_actions"):
        copy(name, amounts.logged_tables, "table_id = :table", table_id="'logged' || n")


def _lengthen_table(db, ids, rounds):
    [(length,)] = db.execute("SELECT sequence_number FROM tables WHERE id = :table", ids)
    copy = partial(_copy, db, ids, round_number="1 + n")
    later = {
        name: f"{name} + n * {length}" for name in ("sequence_number", "first_sequence_number")
    }
    for name in ("game_states", "game_actions", "round_seats"):
        copy(name, rounds, "table_id = :table", request_id="NULL", checksum="NULL", **later)
    db.execute(
        f"UPDATE tables SET current_round = {rounds + 1}, rounds_finished = {rounds + 1},"
        f" sequence_number = {(rounds + 1) * length} WHERE id = :table",
        ids,
    )


def _fill_ledger(connection, ids, amounts):
    rng, rounds, scores = Random(1), [], []
    members = [ids[name] for name in ("ann", "bo", "di", "ed", "flo", "gus")]
    began = time.time() - amounts.ledger_rounds
    for number in range(1, amounts.ledger_rounds + 1):
        key, stake = {"circle_id": ids["circle"], "number": number}, rng.randint(3, 60)
        is_early = number <= FIRST_SEASON_ROUNDS
        played = {
            "season": 1 if is_early else 2,
            "evening": 1 + (number - 1) * amounts.evenings // amounts.ledger_rounds,
            "played_at": began + number,
            "game": "four_color",
            "rules": "putian" if is_early else "standard",
            "event_count": rng.randint(9, 200),
        }
        rounds.append(key | played)
        for place, user_id in enumerate(rng.sample(members, 4)):
            result = {"points": -stake if place else 3 * stake, "won": not place}
            scores.append(
                key | result | {"position": place, "user_id": user_id, "bot_played": False}
            )
    connection.execute(schema.ledger_rounds.insert(), rounds)
    connection.execute(schema.ledger_scores.insert(), scores)
    last_at = func.max(schema.ledger_rounds.c.played_at).label("last_at")
    last_evening = func.max(schema.ledger_rounds.c.evening).label("last_evening")
    spans = map(ledger_sums.spans_of_rounds, ledger_sums.SPAN_WIDTHS)
    for table, query in (
        (schema.ledger_totals, ledger_sums.totals_of_rounds().add_columns(last_at)),
        *((schema.ledger_spans, each.add_columns(last_at, last_evening)) for each in spans),
        *((schema.ledger_records, each) for each in ledger_sums.records_of_rounds()),
    ):
        connection.execute(table.insert().from_select(query.selected_columns.keys(), query))


_PERIODS = ("period=evening", "period=season", "period=all", "period=season&number=1")
_ROOMS = ("/circles/{circle}/chat", "/tables/{table}/chat")
READS = (
    *("/lobby", "/history", "/bests", "/codes/{code}", "/site", "/push"),
    *("/auth/me", "/auth/devices", "/auth/export", "/rules/{rules}?owner={bo}"),
    *("/admin/tables", "/admin/users", "/admin/users/{bo}/decks"),
    *(f"/tables/{{table}}{part}" for part in ("", "/rounds", "/watchers")),
    *(
        f"/tables/{{table}}/rounds/2/{part}"
        for part in ("record", "replay", "review", "views?seat=0")
    ),
    *("/circles", "/circles/{circle}", "/circles/{circle}/tables", "/circles/{circle}/ledger.csv"),
    *(
        f"/circles/{{circle}}/{part}?{period}"
        for part in ("standings", "overview", "rounds")
        for period in _PERIODS
    ),
    *(
        f"/circles/{{circle}}/{part}?period=all&game=four_color&rules=putian"
        for part in ("standings", "overview", "rounds")
    ),
    "/circles/{circle}/rounds?period=season&game=four_color&rules=standard",
    "/circles/{circle}/rounds?period=evening&number=50&game=four_color&rules=standard",
    *(room + part for room in _ROOMS for part in ("", "?after=1", "/state", "/1/clip")),
    *("/decks", "/deck-pictures/{picture}"),
    *(f"/decks/{{deck}}{part}" for part in ("", "/summary", "/progress", "/plays", "/missed")),
    *(f"/decks/{{deck}}/{name}" for name in ("deck.csv", "deck.json", "plays.csv", "missed.csv")),
)
READS_BY_CY = ("/lobby", "/history", "/auth/export", "/rules?game=four_color")


def requests(seeded):
    """Each one's name, sender, path and body. All can be repeated."""
    scores = [{"user_id": seeded.ids[name], "points": n} for name, n in (("ann", 1), ("bo", -1))]
    writes = {
        **{room: {"text": "Again?"} for room in _ROOMS},
        **{f"{room}/read": {"id": 1} for room in _ROOMS},
        "/circles/{circle}/here": {},
        "/circles/{circle}/rounds": {"scores": scores},
        "/circles/{circle}/play": {},
        "/tables/{table}/say": {"phrase": "tea"},
        "/auth/guest": {"username": "Hal"},
    }
    return [
        *((f"GET {path}", "Ann", seeded.path(path), None) for path in READS),
        *((f"GET {path} by Cy", "Cy", seeded.path(path), None) for path in READS_BY_CY),
        *((f"POST {path}", "Ann", seeded.path(path), body) for path, body in writes.items()),
    ]


def last_requests(seeded):
    """As `requests`, but each is sent once, and in this order."""
    writes = (
        ("Ann", "/tables/create", {"game": "four_color"}),
        ("Ann", "/circles/{circle}/rounds/1/void", {}),
        ("Ann", "/circles/{circle}/rename", {"name": "Ours"}),
        ("Ann", "/admin/users/{di}/ban", {"banned": True}),
        ("Ann", "/decks/{other_deck}/copy", {}),
        ("Cy", "/auth/rename", {"username": "Cyd"}),
        ("Cy", "/auth/delete", {}),
    )
    return [(f"POST {path}", sender, seeded.path(path), body) for sender, path, body in writes]


def send(http, seeded, sender, path, body):
    """Gives the size of the answer in bytes."""
    headers = {"Authorization": f"Bearer {seeded.tokens[sender]}"}
    reply = http.request("GET" if body is None else "POST", path, json=body, headers=headers)
    assert reply.status_code == 200, (path, reply.text)
    return len(reply.content)
