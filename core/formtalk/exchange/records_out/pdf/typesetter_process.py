"""Run by `typesetting` as a process of its own: a folder of numbered batches in, one PDF out.

The fonts and Typst's caches take much memory, which a process gives back, and PDFium cannot be used from two threads.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import typst

from formtalk.exchange.records_out.pdf.fonts import Fonts

_TEMPLATE = Path(__file__).with_name("record.typ")


def _fitted(part: Any, fonts: Fonts) -> Any:
    if isinstance(part, dict):
        return {key: _fitted(value, fonts) for key, value in part.items()}
    if isinstance(part, list):
        return [_fitted(value, fonts) for value in part]
    return fonts.fit("\n".join(part.splitlines()).replace("\t", "    ")) if isinstance(part, str) else part


def _set(batch: Path, fonts: Fonts) -> Path:
    given = json.loads(batch.read_bytes())
    data = _fitted(given, fonts)
    for record, before in zip(data["records"], given["records"], strict=True):
        shown, said = (json.dumps([one["organisation"], its]) for one, its in ((data, record), (given, before)))
        record["has_codes"] = shown.count("[U+") > said.count("[U+")
    batch.write_text(json.dumps(data | {"fonts": fonts.families}))
    template, made = batch.with_name(_TEMPLATE.name), batch.with_suffix(".pdf")
    typst.compile(template, made, font_paths=fonts.book, sys_inputs={"batch": batch.name})
    return made


def _join(parts: list[Path], out: Path) -> None:
    import pypdfium2 as pdfium

    whole = pdfium.PdfDocument.new()
    for part in parts:
        with pdfium.PdfDocument(part) as opened:
            whole.import_pages(opened)
    whole.save(out)


def _write(folder: Path, batches: int) -> None:
    shutil.copy(_TEMPLATE, folder)  # Typst reads nothing outside the template's folder
    fonts = Fonts(typst.Fonts())
    parts = [_set(folder / f"{number}.json", fonts) for number in range(batches)]
    if len(parts) > 1:
        _join(parts, folder / "whole.pdf")
    else:
        parts[0].rename(folder / "whole.pdf")
    if fonts.wrote_codes:
        (folder / "has-codes").touch()


if __name__ == "__main__":
    _write(Path(sys.argv[1]), int(sys.argv[2]))
