"""A clip that Chromium recorded plays in every other engine."""

from pathlib import Path

from other_browsers.page import eventually, part
from other_browsers.test_main_paths import visit
from support.circles import Family

RECORDED = Path(__file__).with_name("beeps.mp3")
"""Chromium's fake microphone, through the client's own encoder."""

NOTE_PLAYING = """() => {
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () { return play.call((self.audio = this)) }
}"""


def test_a_recorded_clip_plays_to_its_end(page, server):
    family = Family(server, others=("Bo",))
    table = family.ann.post(f"{family.path}/play")["id"]
    sent = family.bo.http.post(f"/tables/{table}/chat/clip", content=RECORDED.read_bytes()).json()
    visit(page, family.ann, table)
    page.wait_for(part("unread"))
    page.call(NOTE_PLAYING)
    page.tap(part("chat"))
    page.tap(part("clip"))
    eventually(lambda: page.call("() => self.audio?.ended"), "the end of the clip")
    assert abs(page.call("() => audio.duration") - sent["seconds"]) < 0.2
