"""How long a real server takes over the largest word lists, and how another table fares meanwhile.

Prints one JSON object as its last line.
"""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from bench.common.figures import spread
from bench.common.serving import Running, push_milliseconds, serving
from cardhall.engine.word_lists import MOST_FILE_BYTES, MOST_PAIRS
from support.spreadsheets import huge_spreadsheets, ods, xlsx

REPEATS, ACTIONS = 5, 1000
FULLEST = "CSV of 2 MiB"


def largest_lists() -> dict[str, bytes]:
    """Each has 5,000 pairs, in six columns."""

    def rows(example: str) -> list[tuple[str, ...]]:
        return [
            (f"{n}", f"单词{n}", f"word {n}", "noun", example, "HSK") for n in range(MOST_PAIRS)
        ]

    def text(line: str, encoding: str, example: str) -> bytes:
        """With as long an example as fits."""
        bare = "".join(line.format(*row) for row in rows("")).encode(encoding)
        times = (MOST_FILE_BYTES - len(bare)) // MOST_PAIRS // len(example.encode(encoding))
        return "".join(line.format(*row) for row in rows(example * times)).encode(encoding)

    csv, anki = '{},{},{},{},"{}",{}\r\n', "{}\t<b>{}</b>\t<div>{}&nbsp;</div>\t{}\t{}\t{}\n"
    return {
        FULLEST: text(csv, "utf-8", "例句, "),
        "the same in GB18030": text(csv, "gb18030", "例句, "),
        "Anki's HTML of 2 MiB": text(anki, "utf-8", "例句<br>"),
        "xlsx": xlsx(Words=rows("例句, " * 40)),
        "ods": ods(Words=rows("例句, " * 40)),
    }


def reading_milliseconds(server: Running, token: str, file: bytes, is_read: bool = True) -> float:
    headers, began = {"Authorization": f"Bearer {token}"}, time.perf_counter()
    reply = server.http.post("/games/memory_match/read-deck", content=file, headers=headers)
    milliseconds = (time.perf_counter() - began) * 1000
    if is_read:
        assert len(reply.json()["pairs"]) == MOST_PAIRS
    else:
        assert reply.json()["error"]["code"] == "deck_too_large"
    return milliseconds


def main() -> None:
    lists = largest_lists()
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        token = server.post("", "/auth/guest", username="Teacher")["token"]
        report = {
            name: spread(
                [reading_milliseconds(server, token, file, name in lists) for _ in range(REPEATS)]
            )
            for name, file in (lists | huge_spreadsheets()).items()
        }
        report["push alone"] = spread(push_milliseconds(server, ACTIONS))
        with ThreadPoolExecutor(1) as thread:
            pushes = thread.submit(push_milliseconds, server, ACTIONS)
            while not pushes.done():
                reading_milliseconds(server, token, lists[FULLEST])
        report["push beside reading"] = spread(pushes.result())
    print(json.dumps(report))


if __name__ == "__main__":
    main()
