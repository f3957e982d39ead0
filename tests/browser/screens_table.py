"""The screens of a table among friends, and of its records."""

from browser import positions
from browser.driver import carry_token, command, part, sit_at
from browser.positions import LONG_NAMES

from support.client import Client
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
    staged = sit_at(page, server, positions.big_win(), positions.FAMILY, turn_seconds=120)
    command(server, staged, 1, "ready")
    command(server, staged, 2, "autoplay", on=True)
    page.locator("[data-test=readiness] .autoplay").wait_for()


def seat_request(page, server):
    """At a paused table."""
    staged = sit_at(page, server, positions.opening(), LONG_NAMES)
    command(server, staged, 0, "pause")
    Client(server, name="שרה <i>!").post(f"/tables/{staged.table_id}/request-seat", seat_index=1)
    part(page, "seat-request").wait_for()


def phrases(page, server):
    sit_at(page, server, positions.opening(), LONG_NAMES)
    part(page, "chat").click()
    page.get_by_role("switch").wait_for()


def seal(page, server):
    sit_at(page, server, positions.opening(), LONG_NAMES)
    part(page, "deal").click()
    part(page, "hash").wait_for()


def coached(page, server):
    sit_at(page, server, positions.one_discard_from_ready(), positions.ALONE)
    page.locator(".corner.end button").last.click()
    part(page, "reason").wait_for()


def review(page, server):
    _open_records(page, server, "/t/{id}/rounds/1?review", positions.win_declined())
    part(page, "lesson").first.wait_for()


def history(page, server):
    _open_records(page, server, "/history")
    part(page, "past-table").wait_for()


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


GAME = {screen.__name__: screen for screen in (company, autoplay, between_rounds, coached)}
SCREENS = GAME | {
    screen.__name__: screen
    for screen in (seat_request, phrases, seal, history, rounds, replay, replay_result, review)
}
