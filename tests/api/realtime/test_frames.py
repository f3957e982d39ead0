"""The frames that we read and write ourselves are the ones that websockets would."""

import pytest
from websockets.frames import Frame, Opcode

from cardhall.api.realtime.frames import least_frame_bytes, text_frame, text_in
from support import raw

LENGTHS = [*range(140), 4096, 2**16 - 1]
PING = b'{"type":"ping"}'
PING_FRAME = raw.frame(Opcode.TEXT, PING)


def test_every_length_is_written_and_counted_as_websockets_does():
    for text in (b"x" * length for length in [*LENGTHS, 2**16, 300_000]):
        assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
        assert least_frame_bytes(len(text)) == len(raw.frame(Opcode.TEXT, text))


def test_only_exactly_one_whole_masked_text_frame_is_read():
    for text in (b"x" * length for length in LENGTHS):
        whole = raw.frame(Opcode.TEXT, text)
        assert text_in(whole) == text
        others = [
            *(whole[:-cut] for cut in range(1, 9)),
            *(whole + PING_FRAME[:extra] for extra in range(1, len(PING_FRAME) + 1)),
            raw.frame(Opcode.BINARY, text),
            raw.frame(Opcode.TEXT, text, fin=False),
            text_frame(text),
        ]
        assert [each for each in others if text_in(each) is not None] == []


@pytest.mark.parametrize(
    ("start", "reply"),
    [
        (bytes([0x82, 0x80 | len(PING_FRAME), 0, 0, 0, 0]), b"malformed_json"),
        (raw.frame(Opcode.TEXT, b"{", fin=False), b"expected a continuation frame"),
    ],
    ids=["a frame", "a message"],
)
def test_what_looks_like_a_message_is_none_in_the_middle_of_another(
    shared_server, ann, start, reply
):
    with raw.websocket(shared_server, ann.token) as link:
        link.sendall(start)
        ann.get("/auth/me")  # So that the server reads the two apart.
        link.sendall(PING_FRAME)
        assert b'"pong"' not in raw.read_until(link, reply)


def test_a_ping_is_answered_in_its_turn(shared_server, ann):
    with raw.websocket(shared_server, ann.token) as link:
        link.sendall(raw.frame(Opcode.TEXT, b"{") + PING_FRAME)
        assert b"malformed_json" in raw.read_until(link, b'"pong"').partition(b'"pong"')[0]
        link.sendall(PING_FRAME)
        raw.read_until(link, b'"pong"')
