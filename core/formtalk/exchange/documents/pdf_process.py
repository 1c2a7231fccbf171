"""Run by `opening` as a process of its own: a PDF on standard input, its pages as JSON on standard output.

PDFium cannot be used from two threads, and a small file can make it work for ever or take all memory.
"""

import json
import math
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_MEMORY_BYTES = 1_500_000_000
_FEWEST_CHARACTERS = 60  # a scanner may stamp its name on a page that is otherwise a picture
_MOST_ZOOM = 300 / 72


class _Word(NamedTuple):
    down: float
    start: float
    end: float
    size: float
    text: str


def _words(page: pdfium.PdfTextPage) -> Iterator[_Word]:
    """Placed along their own direction of writing, so that a page on its side reads the same."""
    word, matrix = None, raw.FS_MATRIX()
    for index in range(page.count_chars()):
        mark = chr(raw.FPDFText_GetUnicode(page, index))
        if mark.isspace() or not mark.isprintable():
            yield from [word] if word else []
            word = None
            continue
        raw.FPDFText_GetMatrix(page, index, matrix)
        turn = math.atan2(matrix.b, matrix.a)
        left, bottom, right, top = page.get_charbox(index, loose=True)
        corners = [(x, y) for x in (left, right) for y in (bottom, top)]
        along = [x * math.cos(turn) + y * math.sin(turn) for x, y in corners]
        down = [x * math.sin(turn) - y * math.cos(turn) for x, y in corners]
        here = _Word(sum(down) / 4, min(along), max(along), max(down) - min(down), mark)
        if word and abs(here.down - word.down) < word.size / 2 and abs(here.start - word.end) < word.size / 2:
            word = word._replace(end=here.end, text=word.text + mark)
        else:
            yield from [word] if word else []
            word = here
    yield from [word] if word else []


def _text(page: pdfium.PdfTextPage) -> str:
    """Row by row as it looks. A file may hold all of a table's labels first, and its amounts after them."""
    rows: list[list[_Word]] = []
    for word in sorted(_words(page)):
        if rows and word.down - rows[-1][0].down < min(word.size, rows[-1][0].size) / 2:
            rows[-1].append(word)
        else:
            rows.append([word])
    return "\n".join(_line(sorted(row, key=lambda word: word.start)) for row in rows)


def _line(row: list[_Word]) -> str:
    gaps = [(word.start - last.end) / (word.size or 1) for last, word in zip(row, row[1:], strict=False)]  # noqa: RUF007
    return row[0].text + "".join(("\t" if gap > 1 else " ") + one.text for gap, one in zip(gaps, row[1:], strict=True))


def _picture(page: pdfium.PdfPage, side: int) -> str:
    picture = page.render(scale=min(side / max(page.get_size()), _MOST_ZOOM)).to_pil()
    picture.convert("RGB").save(written := BytesIO(), "JPEG", quality=85)
    return b64encode(written.getvalue()).decode()


def _read(content: bytes, most_pages: int, most_characters: int, side: int) -> dict[str, object]:
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        return {"trouble": "password" if error.err_code == raw.FPDF_ERR_PASSWORD else "damaged"}
    if len(document) > most_pages:
        return {"trouble": "pages"}
    document.init_forms()
    texts, pictures = [], []
    for number in range(len(document)):
        if document.formenv:  # what was typed into a PDF form is no part of the page's text until then
            document[number].flatten()
        page = document[number]
        letters = page.get_textpage()
        if (most_characters := most_characters - letters.count_chars()) < 0:
            return {"trouble": "characters"}
        if letters.count_chars() < _FEWEST_CHARACTERS and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
            pictures.append(_picture(page, side))
        texts.append(_text(letters))
    return {"text": "\n".join(texts), "pictures": pictures}


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    json.dump(_read(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
