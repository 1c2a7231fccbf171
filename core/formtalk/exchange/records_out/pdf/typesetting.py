"""Records into one PDF, each from a new page. They are set a batch at a time, so memory does not grow with them."""

import json
import logging
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from PIL import Image

from formtalk.errors import BadFile
from formtalk.exchange.branding import Brand
from formtalk.exchange.records_out.pdf.contents import Contents, Picture, Printed, contents_of
from formtalk.forms.context import Context
from formtalk.languages.catalogue import _, spoken
from formtalk.places import PACKAGE_DIR

_ROWS_A_BATCH = 1_500
_ROWS_A_PICTURE = 15
_SECONDS_A_BATCH = 180
_ON_LETTER_PAPER = frozenset({"US", "CA", "MX", "PR", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "BZ", "PH"})
_two_at_a_time = threading.Semaphore(2)
_log = logging.getLogger(__name__)


@dataclass
class Typesetting:
    """Gathering needs the database and setting does not, so they are two steps."""

    folder: Path
    brand: Brand
    records: int = 0
    _batches: int = 0
    _pictures: int = 0
    _paper: str = "a4"

    def gather(self, records: Iterable[Printed]) -> None:
        batch: list[dict[str, Any]] = []
        weight = 0
        for record in records:
            if weight >= _ROWS_A_BATCH:
                self._close(batch)
                batch, weight = [], 0
            contents, self._paper = contents_of(record), _paper(record.sheet.context)
            weight += 10 + sum(_ROWS_A_PICTURE if row.picture else 1 + len(row.text) // 200 for row in contents.rows)
            batch.append(self._plain(contents))
            self.records += 1
        self._close(batch or [self._plain(Contents("There are no records."))])

    def write(self, out: IO[bytes]) -> None:
        program = [
            sys.executable,
            "-P",
            "-m",
            f"{__package__}.typesetter_process",
            str(self.folder),
            str(self._batches),
        ]
        path = os.pathsep.join(filter(None, [str(PACKAGE_DIR.parent), os.environ.get("PYTHONPATH")]))
        try:
            with _two_at_a_time:
                seconds, variables = _SECONDS_A_BATCH * self._batches, os.environ | {"PYTHONPATH": path}
                subprocess.run(program, env=variables, capture_output=True, check=True, timeout=seconds)
        except subprocess.SubprocessError as error:
            last_line = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip().rpartition("\n")[2]
            kind = last_line.partition(":")[0]  # the rest may quote an answer
            _log.error("Making a PDF stopped with %s.", kind if kind.endswith("Error") else type(error).__name__)
            raise BadFile(_("The PDF couldn't be made. Please try again later.")) from None
        if (self.folder / "has-codes").exists():
            _log.warning("No font has some characters of a PDF, so it shows their codes. Run formtalk doctor.")
        with (self.folder / "whole.pdf").open("rb") as whole:
            shutil.copyfileobj(whole, out)

    def _plain(self, contents: Contents) -> dict[str, Any]:
        rows = [vars(row) | {"picture": row.picture and self._placed(row.picture)} for row in contents.rows]
        return vars(contents) | {
            "rows": rows,
            "page_words": _("Page {page} of {pages}", page="{page}", pages="{pages}"),
            "codes_note": _("A code in square brackets stands for a character that could not be printed."),
        }

    def _placed(self, picture: Picture) -> dict[str, Any]:
        self._pictures += 1
        (self.folder / (file := f"picture-{self._pictures}")).write_bytes(picture.content)
        return {key: value for key, value in vars(picture).items() if key != "content"} | {"file": file}

    def _close(self, batch: list[dict[str, Any]]) -> None:
        language, brand = spoken(), self.brand
        logo = Picture("", *Image.open(BytesIO(brand.logo)).size, False, brand.logo) if brand.logo else None
        data = {
            "title": batch[0]["title"],
            "author": brand.name or [],
            "organisation": brand.name,
            "logo": logo and self._placed(logo),
            "accent": brand.accent.on_light,
            "paper": self._paper,
            "language": language.locale.language,
            "region": region if len(region := language.locale.territory or "") == 2 else None,
            "rtl": language.direction == "rtl",
            "records": batch,
        }
        (self.folder / f"{self._batches}.json").write_text(json.dumps(data))
        self._batches += 1


@contextmanager
def typesetting(brand: Brand) -> Iterator[Typesetting]:
    try:
        with TemporaryDirectory(prefix="formtalk-pdf-") as folder:
            yield Typesetting(Path(folder), brand)
    except OSError as error:
        raise BadFile(_("The PDF couldn't be written: {cause}.", cause=error.strerror)) from None


def _paper(context: Context) -> str:
    return "us-letter" if not context.locale_is_assumed and context.region in _ON_LETTER_PAPER else "a4"
