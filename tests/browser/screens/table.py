"""The screens of a table among friends, and of its records."""

from browser.drivers import full_tables, positions
from browser.drivers.learning import held
from browser.drivers.page import carry_token, part, visit
from browser.drivers.people import ALONE, AWKWARD_NAMES, FAMILY, LONG_NAMES, id_of
from browser.drivers.tables import command, create_table, sit_at

from support.client import Client
from support.device_games import finished_game
from support.staging import stage_table


def company(page, server):
    """Someone away, someone gone, a clock, and remarks."""
    staged = sit_at(page, server, positions.crowded(), LONG_NAMES, pace="natural", turn_seconds=90)
    command(server, staged, 3, "say", phrase="tea")
    command(server, staged, 3, "leave")
    for seat, phrase in enumerate(("one_moment", "hello")):
        command(server, staged, seat, "say", phrase=phrase)
    page.locator(".seat.right [data-test=bubble]").wait_for()


def autoplay(page, server):
    staged = sit_at(page, server, positions.useless_flip(), LONG_NAMES, seat=1)
    command(server, staged, 1, "autoplay", on=True)
    part(page, "remedy-autoplay").wait_for()


def between_rounds(page, server):
    staged = sit_at(page, server, positions.big_win(), FAMILY, turn_seconds=120)
    command(server, staged, 1, "ready")
    command(server, staged, 2, "autoplay", on=True)
    page.locator("[data-test=readiness] .autoplay").wait_for()


def seat_request(page, server):
    """At a paused table."""
    staged = sit_at(page, server, positions.opening(), LONG_NAMES)
    command(server, staged, 0, "pause")
    Client(server, name="שרה <i>!").post(f"/tables/{staged.table_id}/request-seat", seat_index=1)
    part(page, "seat-request").wait_for()


def last_moves(page, server):
    sit_at(page, server, positions.crowded(), LONG_NAMES)
    page.locator(".corner button").first.click()
    page.locator(".tiles button").nth(3).click()
    part(page, "recent-moves").locator(".card").first.wait_for()


def latecomer(page, server):
    """Waiting for the next deal, under a settlement."""
    staged = stage_table(server.data_dir, positions.big_win(), LONG_NAMES)
    eve = Client(server, name="Eve")
    eve.post(f"/tables/{staged.table_id}/queue")
    visit(page, eve, f"/t/{staged.table_id}")
    page.locator("[data-test=settlement] [data-test=watcher-count]").wait_for()


def people(page, server):
    """The owner's, with one player's actions open."""
    staged = sit_at(page, server, positions.opening(), LONG_NAMES, turn_seconds=120)
    page.locator(".corner button").first.click()
    for name in AWKWARD_NAMES[1:]:
        Client(server, name=name).post(f"/tables/{staged.table_id}/queue")
    command(server, staged, 0, "extra-time", seat_index=1, extra_seconds=30)
    page.locator(".tiles button").nth(2).click()
    part(page, "person").nth(1).click()
    part(page, "waiting").wait_for()


def edit_table(page, server):
    owner = Client(server)
    owner.post("/rules", game="four_color", name=AWKWARD_NAMES[2], config={"rules": "putian"})
    table = create_table(owner, Client(server), rounds=12, config={"rules": "shihu"})
    visit(page, owner, f"/t/{table}")
    part(page, "edit").click()
    part(page, "saved-rules").locator("[aria-expanded]").click()
    part(page, "qr").wait_for()


def shared_rules(page, server):
    owner = Client(server, name=AWKWARD_NAMES[2])
    config = {"rules": "putian", "chi_pair": False, "cards_left_at_draw": 4}
    saved = owner.post("/rules", game="four_color", name="外婆家的老规矩 since 1962", config=config)
    page.goto(f"{server.url}/house-rules/{saved['id']}?owner={id_of(owner)}")
    part(page, "shared-rules").wait_for()


def seal(page, server):
    sit_at(page, server, positions.opening(), LONG_NAMES)
    part(page, "deal").click()
    part(page, "hash").wait_for()


def coached(page, server):
    sit_at(page, server, positions.one_discard_from_ready(), ALONE)
    page.locator(".corner.end button").last.click()
    part(page, "reason").wait_for()


def tusac_six_calls(page, server):
    sit_at(page, server, full_tables.tusac_six_calls(), LONG_NAMES, turn_seconds=600, rounds=12)
    part(page, "kan").first.wait_for()


def crowded_hint(page, server):
    """The hint needs its room when the table has least to spare."""
    sit_at(page, server, full_tables.six_calls(), LONG_NAMES, rounds=12)
    page.locator(".corner.end button").last.click()
    part(page, "reason").wait_for()


def tusac_hint(page, server):
    """A hint, the count of rác and the waits share the middle of the table."""
    sit_at(page, server, positions.tusac_one_discard_from_ready(), LONG_NAMES)
    page.locator(".corner.end button").last.click()
    part(page, "waits").wait_for()


def tusac_barred(page, server):
    """At two seats, after a tap on a card that may not go."""
    sit_at(page, server, positions.tusac_opening(2), ALONE[:2])
    part(page, "kan").first.wait_for()
    held(page, "RH").dispatch_event("click")


def tusac_khui(page, server):
    sit_at(page, server, positions.tusac_khui(), LONG_NAMES[:3])
    part(page, "kan").first.wait_for()


def review(page, server):
    _open_records(page, server, "/t/{id}/rounds/1?review", positions.win_declined())
    part(page, "lesson").first.wait_for()


def history(page, server):
    _open_records(page, server, "/history")
    part(page, "past-table").wait_for()


def device_history(page, server):
    ann, level = Client(server), finished_game("tray_match")
    for number in range(6):
        ann.post(
            "/records", **level | {"id": f"{number:016}", "elapsed_seconds": 40.0 * number + 9}
        )
    ann.post("/records", **finished_game(name=LONG_NAMES[0]))
    visit(page, ann, "/history")
    part(page, "past-round").locator(".outcome").wait_for()
    part(page, "past-round").last.locator("span:not(.watch)").first.wait_for()


def device_replay(page, server):
    ann = Client(server)
    visit(page, ann, f"/t/{ann.post('/records', **finished_game())['table_id']}/rounds/1")
    page.locator("[data-state]").first.wait_for()


def rounds(page, server):
    _open_records(page, server, "/t/{id}/rounds", positions.big_win())
    page.locator("[data-test=past-round] .outcome").wait_for()


def replay(page, server):
    replay_result(page, server)
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    part(page, "open-0").wait_for()


def replay_result(page, server):
    _open_records(page, server, "/t/{id}/rounds/1")
    part(page, "move").wait_for()
    page.keyboard.press("End")
    part(page, "settlement").wait_for()


def _open_records(page, server, path, match=None):
    staged = stage_table(server.data_dir, match or positions.drawn(), LONG_NAMES, name="周日家庭局")
    carry_token(page, staged.tokens[0])
    page.goto(server.url + path.format(id=staged.table_id))


GAME = {
    screen.__name__: screen
    for screen in (
        *(company, autoplay, between_rounds, latecomer, coached, crowded_hint),
        *(tusac_six_calls, tusac_hint, tusac_barred, tusac_khui),
    )
}
SCREENS = GAME | {
    screen.__name__: screen
    for screen in (
        *(seat_request, people, last_moves, edit_table, shared_rules, seal),
        *(history, device_history, device_replay, rounds, replay, replay_result, review),
    )
}
