"""A CSV file or a workbook as named sheets of numbered rows. What the rows mean is for the caller to say."""

import csv
import pickle
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from formtalk.errors import BadFile, LimitReached
from formtalk.exchange.cells import Cell

FILE_BYTES = 100_000_000
UNPACKED_BYTES = 400_000_000
CELLS = 10_000_000
MEMORY_BYTES = 1_500_000_000
SECONDS = 120

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")

_WORKBOOK_PROCESS = Path(__file__).with_name("workbook_process.py")
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE_ROWS = 100
_SAMPLE_CHARACTERS = 500_000


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: list[Cell]
    """From column A. Text is stripped, and a workbook's whole numbers are `int`. Rows may differ in length."""

    def cell(self, column: int | None) -> Cell:
        return "" if column is None or column >= len(self.cells) else self.cells[column]

    @property
    def filled(self) -> dict[int, str]:
        return {column: str(cell) for column, cell in enumerate(self.cells) if cell != ""}


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: list[Row]
    """Without the empty ones."""
    separator: str | None = None
    """What stood between the cells, in a text file."""
    hidden: bool = False


def read_sheets(data: bytes, file_name: str, is_heading: Callable[[str], bool] | None = None) -> list[Worksheet]:
    """A text file is one sheet, named after the file. Knowing headings makes the choice of its separator certain."""
    path = PurePath(file_name)
    if len(data) > FILE_BYTES:
        raise LimitReached(f"{path.name} is larger than the limit of {FILE_BYTES // 10**6} MB. Split it into parts.")
    if path.suffix.lower() in WORKBOOK_ENDINGS:
        return _workbook(data, path.name)
    if path.suffix.lower() in TEXT_ENDINGS:
        return [_text_sheet(data, path, is_heading or (lambda text: False))]
    raise BadFile(f"{path.name} can't be read as a spreadsheet: its name must end in .csv, .xlsx or .xls.")


def _text_sheet(data: bytes, path: PurePath, is_heading: Callable[[str], bool]) -> Worksheet:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path.name} isn't UTF-8 text (line {line}). Save it as “CSV UTF-8” or as .xlsx.") from None
    if "\0" in text[:2]:
        raise BadFile(f"{path.name} isn't UTF-8 text: it may be UTF-16. Save it as “CSV UTF-8” or as .xlsx.")
    csv.field_size_limit(FILE_BYTES)
    if told := _SEPARATOR_LINE.match(text):
        separator, text = told[1], text[told.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda one: _fit(text[:_SAMPLE_CHARACTERS], one, is_heading))
    rows: list[Row] = []
    number = count = 0
    try:
        for number, cells in enumerate(_split(text, separator, strict=True), 1):
            if (count := count + len(cells)) > CELLS:
                raise _too_many_cells(path.name)
            if any(stripped := [cell.strip() for cell in cells]):
                rows.append(Row(number, list(stripped)))
    except csv.Error:
        raise BadFile(
            f"{path.name}, row {number + 1}: a cell opens with a quotation mark and doesn't end with one."
            ' Put the whole cell in quotation marks, and double each one inside it ("").'
        ) from None
    return Worksheet(path.stem, rows, separator)


def _split(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _fit(sample: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int, int]:
    """Higher for a separator that sets more headings free in one row or, failing that, cuts more rows alike."""
    rows = list(islice(filter(any, _split(sample, separator, strict=False)), _SAMPLE_ROWS))
    header = max(rows, key=lambda row: (sum(map(is_heading, row)), len(row)), default=[])
    widths = Counter(map(len, rows))
    if known := sum(map(is_heading, header)):
        return known, len(header), widths[len(header)]
    return max(((0, count, width) for width, count in widths.items() if width > 1), default=(0, 0, 0))


def _workbook(data: bytes, name: str) -> list[Worksheet]:
    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(BytesIO(data)) as archive:  # .xls is no archive
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
            raise LimitReached(f"{name} unpacks to more than the limit of {UNPACKED_BYTES // 10**6} MB.")
    command = [sys.executable, "-P", str(_WORKBOOK_PROCESS), str(CELLS), str(MEMORY_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise LimitReached(f"{name} takes longer to open than the limit of {SECONDS} seconds.") from None
    if done.returncode == 0:
        found = pickle.loads(done.stdout)
        return [Worksheet(title, list(map(Row._make, rows)), hidden=hidden) for title, hidden, rows in found]
    if b"Cell limit exceeded" in done.stderr:
        raise _too_many_cells(name)
    if re.search(rb"memory allocation|MemoryError|capacity overflow", done.stderr):
        raise LimitReached(f"{name} expands to more than the limit of {MEMORY_BYTES / 10**9} GB of memory.")
    if b"PasswordError" in done.stderr:
        raise BadFile(f"{name} is protected by a password. Save a copy without one.")
    raise BadFile(f"{name} can't be opened: it is damaged, or isn't a workbook. Save it again as .xlsx or .csv.")


def _too_many_cells(name: str) -> LimitReached:
    return LimitReached(
        f"{name} spans more than the limit of {CELLS:,} cells. Look for a stray cell far below or to the right of the"
        " table, or split the file into parts."
    )
