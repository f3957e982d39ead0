"""The least xlsx and ods files that hold some sheets."""

import io
import zipfile
from xml.sax.saxutils import escape

OPEN_XML = "http://schemas.openxmlformats.org"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(**sheets):
    """Each sheet is its rows, or their XML."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def relations(*targets):
        each = "".join(
            f'<Relationship Id="r{n}" Target="{target}" '
            f'Type="{OPEN_XML}/officeDocument/2006/relationships/{kind}"/>'
            for n, (kind, target) in enumerate(targets)
        )
        return f"<Relationships>{each}</Relationships>"

    paths = [f"worksheets/sheet{n}.xml" for n in range(len(sheets))]
    listed = "".join(f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    parts = {
        "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
        "xl/_rels/workbook.xml.rels": relations(*(("worksheet", path) for path in paths)),
        "xl/workbook.xml": f'<workbook xmlns:r="{OPEN_XML}/officeDocument/2006/relationships">'
        f"<sheets>{listed}</sheets></workbook>",
    }
    for path, rows in zip(paths, sheets.values(), strict=True):
        parts[f"xl/{path}"] = (
            f"<worksheet><sheetData>{_xml(rows, 'row', cell)}</sheetData></worksheet>"
        )
    return zipped(parts)


def ods_cell(value, repeats=1):
    held = "" if isinstance(value, str) else f'office:value="{value}"'
    return (
        f'<table:table-cell table:number-columns-repeated="{repeats}" {held} '
        f'office:value-type="{"float" if held else "string"}">'
        f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
    )


def ods(**sheets):
    """Each sheet is its rows, or their XML."""
    tables = "".join(
        f'<table:table table:name="{name}">{_xml(rows, "table:table-row", ods_cell)}</table:table>'
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _xml(rows, tag, cell):
    if isinstance(rows, str):
        return rows
    return "".join(f"<{tag}>{''.join(map(cell, row))}</{tag}>" for row in rows)


def huge_spreadsheets():
    """Small files, by name, that unpack to far more than any list, or claim to."""

    def far_apart(corner):
        return xlsx(S=f'<row><c r="A1"><v>1</v></c></row><row><c r="{corner}"><v>2</v></c></row>')

    def repeated(rows, columns, text="a"):
        row = f'<table:table-row table:number-rows-repeated="{rows}">'
        return ods(S=f"{row}{ods_cell(text, columns)}</table:table-row>")

    return {
        "xlsx of 40 MB": xlsx(S=" " * 40_000_000),
        "xlsx with a cell in each corner": far_apart("XFD1048576"),
        "xlsx of 5 million empty cells": far_apart("ALL5000"),
        "ods of 50 million repeated cells": repeated(50_000, 1000),
        "ods of a long text, repeated": repeated(5000, 20, "a" * 100_000),
        "ods of 300,000 cells": repeated(3000, 100),
    }
