import pytest
from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.page import carry_token, middle_of, part, press, visit
from playwright.sync_api import expect

from support.circles import Family

NOTE_MICROPHONES = """
self.tracks = []
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted)
    tracks.push(...stream.getTracks())
    return stream
}
"""
NOTE_PLAYING = """
const { createObjectURL } = URL
URL.createObjectURL = (blob) => createObjectURL((self.clip = blob))
const { play } = HTMLMediaElement.prototype
HTMLMediaElement.prototype.play = function () { return play.call((self.audio = this)) }
"""
DECODE = """async () => {
    const context = new OfflineAudioContext(1, 1, 22050)
    const sound = await context.decodeAudioData(await clip.arrayBuffer())
    return [sound.duration, sound.getChannelData(0).reduce((most, each) => Math.max(most, each))]
}"""
WITHOUT_WORKLETS = "delete BaseAudioContext.prototype.audioWorklet"


def await_recorded(page, seconds):
    reached = "n => document.querySelector('[data-test=meter]')?.dataset.seconds >= n"
    page.wait_for_function(reached, arg=seconds, timeout=90_000)


def hear_last(page):
    """Plays it to its end. Gives its length and its loudest sample."""
    part(page, "clip").last.tap()
    page.wait_for_function("() => self.audio?.ended", timeout=90_000)
    expect(part(page, "clip").last).to_have_attribute("aria-pressed", "false")
    return page.evaluate(DECODE)


def test_a_clip_is_recorded_by_holding_or_by_keys_and_heard_on_another_phone(
    new_phone, server, complaints
):
    family, speaker, listener = Family(server, others=("Bo",)), new_phone(), new_phone()
    speaker.add_init_script(NOTE_MICROPHONES)
    visit(speaker, family.ann, f"/c/{family.id}/talk")
    listener.add_init_script(NOTE_PLAYING)
    carry_token(listener, family.bo.token)
    listener.goto(f"http://{HOME_NETWORK_HOST}:{server.port}/c/{family.id}/talk")
    press(listener, "Hold to talk")
    expect(part(listener, "advice")).to_contain_text("only over HTTPS")
    press(listener, "Got it")

    press(speaker, "Hold to talk")
    expect(speaker.get_by_role("button", name="Record without holding")).to_be_visible()
    button, devtools = middle_of(part(speaker, "hold")), speaker.context.new_cdp_session(speaker)

    def touch(event, *points):
        devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{event}", "touchPoints": [*points]}
        )

    for slide, seconds, guidance in ((120, 1, "Let go to cancel"), (20, 2, "Let go to send")):
        touch("Start", button)
        await_recorded(speaker, seconds)
        touch("Move", button | {"y": button["y"] - slide})
        expect(speaker.get_by_text(guidance)).to_be_visible()
        touch("End")

    def assert_heard(count, least_seconds):
        expect(part(listener, "clip")).to_have_count(count)
        seconds, loudest = hear_last(listener)
        stored = family.bo.get(f"{family.path}/chat")[-1]["seconds"]
        assert seconds >= least_seconds
        assert seconds == pytest.approx(stored, abs=0.2)
        assert loudest > 0.05

    assert_heard(1, 2)

    speaker.evaluate(WITHOUT_WORKLETS)  # As in iOS 14.
    part(speaker, "hold").press("Enter")
    await_recorded(speaker, 1)
    speaker.keyboard.press("Enter")
    listener.evaluate("self.audio = null")
    assert_heard(2, 1)
    assert speaker.evaluate("tracks.map((each) => each.readyState)") == ["ended"] * 4
    complaints.excuse("ScriptProcessorNode is deprecated")


@pytest.mark.soak
def test_a_clip_stops_at_thirty_seconds_and_waits_to_be_sent(page, server):
    family = Family(server, others=())
    page.add_init_script(NOTE_MICROPHONES)
    visit(page, family.ann, f"/c/{family.id}/talk")
    part(page, "hold").press("Enter")
    await_recorded(page, 30)
    expect(page.get_by_text("recording has stopped")).to_be_visible()
    assert page.evaluate("tracks[0].readyState") == "ended"
    press(page, "Send")
    expect(part(page, "clip")).to_have_text("30″")
