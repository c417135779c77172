"""A table that goes with a map, as CSV in whichever way a spreadsheet saved it."""

import codecs
import csv
import io
from collections.abc import Sequence

from msgspec import Struct

from engine.boards.errors import Unreadable
from engine.boards.places import Place
from engine.errors import suggest
from engine.wording import one_line

_SEPARATORS = ",;\t|"
_END = "\0"  # a last line, which lands inside a cell if a quotation is never closed
_UNCLOSED = "the row never ends. Close its quotation marks."
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Sheet(Struct, frozen=True):
    file: str  # in the map's Bundle
    text: str

    def place(self, row: int = 0) -> Place:
        return Place(item=f"{self.file}, row {row}" if row else self.file)


class Row(Struct, frozen=True):
    number: int  # from 1, as a spreadsheet shows it
    cells: dict[str, str]  # for every known column, "" where it is empty or absent
    spills: bool  # something stands beyond the last heading


class Rows(Struct, frozen=True):
    rows: list[Row]
    heading_row: int
    remarks: list[str]  # on headings that are ignored


def decoded(data: bytes) -> str:
    """Excel's plain "CSV" is in the code page of Windows, and its "Unicode text" in UTF-16."""
    if data.startswith(_WORKBOOKS):
        raise Unreadable("it is a workbook. Save it as CSV, and name that file.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_rows(sheet: Sheet, columns: Sequence[str]) -> Rows:
    """The rows under the first one that names `columns[0]`. Raises Unreadable, with a place."""
    faults, readings = [], []
    for separator in _SEPARATORS:
        try:
            readings.append(_read(sheet, columns, separator))
        except Unreadable as error:
            faults.append(error)
    if not readings:
        raise max(faults, key=lambda fault: fault.place != sheet.place())
    # With a single column, no heading shows the separator, and a comma may be part of the text.
    return max(readings, key=lambda r: (r[0], -sum(row.spills for row in r[1].rows)))[1]


def _read(sheet: Sheet, columns: Sequence[str], separator: str) -> tuple[int, Rows]:
    """Also returns how many headings there are."""
    headings: list[str] = []
    rows, heading_row, number = [], 0, 0
    lines = io.StringIO(sheet.text.replace("\0", "").rstrip("\x1a") + "\n" + _END, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for number, written in enumerate(reader, 1):
            if written == [_END]:
                break
            if any(_END in cell for cell in written):
                raise Unreadable(_UNCLOSED, sheet.place(number))
            cells = [one_line(cell) for cell in written]
            if not headings:
                if columns[0] in (folded := [cell.casefold() for cell in cells]):
                    headings, heading_row = folded, number
            elif any(cells) and [cell.casefold() for cell in cells] != headings:
                found = dict(zip(headings, cells, strict=False))
                known = {column: found.get(column, "") for column in columns}
                rows.append(Row(number, known, any(cells[len(headings) :])))
    except csv.Error as error:
        raise Unreadable(_UNCLOSED, sheet.place(number + 1)) from error
    if not headings:
        cure = f"Put these in the first row, each in a cell of its own: {', '.join(columns)}."
        raise Unreadable(f'no column is headed "{columns[0]}". {cure}', sheet.place())
    if twice := next((name for name in columns if headings.count(name) > 1), None):
        cure = f'two columns are headed "{twice}". Remove one.'
        raise Unreadable(cure, sheet.place(heading_row))
    unknown = (name[:60] for name in headings if name and name not in columns)
    remarks = [f'the column "{name}" is ignored. {suggest(name, columns)}' for name in unknown]
    return len(headings), Rows(rows, heading_row, remarks)
