"""The process that opens a spreadsheet. To start quickly, it imports nothing of Cardhall's.

It reads a line of JSON and then the file. It writes the sheet, or the cause of a refusal, as JSON.
"""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress
from typing import Any, NamedTuple

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MOST_AREA = 2_000_000
"""Of the rectangle from A1 to the last cell, most of which may be empty."""
MOST_CHARACTERS = 3_000_000
"""One stored string can fill any number of cells."""
MOST_SHEETS, MOST_NAME_CHARACTERS = 500, 100

_COVER = re.compile(
    r"about|read ?me|info|cover|contents|index|intro(duction)?|instructions|notes"
    r"|(使用)?[说說]明|封面|目[录錄次]|説明|表紙|안내|설명|표지|목차|hướng dẫn|mục lục",
    re.I,
)


class Request(NamedTuple):
    sheet: str | None
    most_lines: int
    most_cells: int
    most_unpacked_bytes: int
    most_memory_bytes: int


class Refused(Exception):
    """Its argument is the cause."""


def read_sheet(content: bytes, request: Request) -> dict[str, Any]:
    if content.startswith(b"PK"):
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts) > request.most_unpacked_bytes:
            raise Refused("too_large")
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets]
    if len(names) > MOST_SHEETS or max(map(len, names)) > MOST_NAME_CHARACTERS:
        raise Refused("too_large")
    if request.sheet is None:
        visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        name, rows = _first_list(workbook, visible or names, request)
    else:
        by_number = {str(number): name for number, name in enumerate(names, 1)}
        name = request.sheet if request.sheet in names else by_number.get(request.sheet, "")
        if not name:
            raise Refused("sheet")
        rows = _rows(workbook, name, request)
    return {"name": name, "all_names": names, "rows": rows}


def _first_list(
    workbook: CalamineWorkbook, names: list[str], request: Request
) -> tuple[str, list[list[str]]]:
    """The first sheet that looks like a list, and not like a cover or instructions."""
    with_text = None
    for name in sorted(names, key=lambda name: bool(_COVER.fullmatch(name.strip()))):
        rows = _rows(workbook, name, request)
        if sum(len(row) - row.count("") > 1 for row in rows) > 1:
            return name, rows
        if rows and not with_text:
            with_text = name, rows
    return with_text or (names[0], [])


def _rows(workbook: CalamineWorkbook, name: str, request: Request) -> list[list[str]]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MOST_AREA:
        raise Refused("too_large")
    rows: list[list[str]] = []
    cell_count = size = 0
    for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") == len(values):
            continue
        if line > request.most_lines:
            raise Refused("too_many")
        while values[-1] == "":
            values.pop()
        cells = list(map(_text, values))
        cell_count, size = cell_count + len(cells), size + sum(map(len, cells))
        if cell_count > request.most_cells or size > MOST_CHARACTERS:
            raise Refused("too_large")
        rows += [[]] * (line - 1 - len(rows)) + [cells]
    return rows


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS refuses, which leaves the limit on time.
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def main() -> None:
    request = Request(**json.loads(sys.stdin.buffer.readline()))
    _limit_memory(request.most_memory_bytes)
    reply: object
    try:
        reply = read_sheet(sys.stdin.buffer.read(), request)
    except Refused as refusal:
        reply = refusal.args[0]
    except MemoryError:
        reply = "too_large"
    except BaseException as error:  # A panic in calamine is no `Exception`.
        reply = "too_large" if "limit exceeded" in str(error) else "not_text"
    sys.stdout.buffer.write(json.dumps(reply, ensure_ascii=False).encode(errors="replace"))


if __name__ == "__main__":
    main()
