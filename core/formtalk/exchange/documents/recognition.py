"""Text recognition on the server, by the program Tesseract, where that is installed."""

import os
import shutil
import subprocess
import threading
from functools import cache
from io import BytesIO
from itertools import groupby

from PIL import Image, ImageFilter

from formtalk.errors import BadFile
from formtalk.languages.catalogue import _

_LANGUAGES = ("eng", "spa", "fra", "deu", "por")
_SECONDS = 60
_SURE_OF_DIGITS = 70
_SMALLEST_SIDE = 1_400
_TILTS = [halves / 2 for halves in range(-20, 21)]
_one_at_a_time = threading.Lock()


def is_installed(program: str) -> bool:
    return program != "off" and shutil.which(program) is not None


def recognised(picture: bytes, program: str) -> str:
    """A number that Tesseract doubts comes out as "??", so that nothing is made of it."""
    with _one_at_a_time:
        _cleaned(Image.open(BytesIO(picture))).save(written := BytesIO(), "PNG", compress_level=1)
        table = _run(
            program, "stdin", "stdout", "-l", _languages(program), "--psm", "6", "tsv", given=written.getvalue()
        )
    words = [row for line in table.splitlines()[1:] if len(row := line.split("\t")) == 12 and row[11].strip()]
    return "\n".join(_line(list(line)) for _place, line in groupby(words, key=lambda row: row[1:5]))


def _line(words: list[list[str]]) -> str:
    text, end = "", 0
    for *_place, left, _top, width, height, confidence, word in words:
        is_doubtful = float(confidence) < _SURE_OF_DIGITS and any(map(str.isdigit, word))
        text += ("\t" if int(left) - end > 2.5 * int(height) else " ") + ("??" if is_doubtful else word)
        end = int(left) + int(width)
    return text.strip()


def _cleaned(photo: Image.Image) -> Image.Image:
    """Evenly lit, level and large enough. A tilt of two degrees puts an amount on the line of another label."""
    import numpy as np

    grey = photo.convert("L")
    if (zoom := _SMALLEST_SIDE / max(grey.size)) > 1:
        grey = grey.resize((round(grey.width * zoom), round(grey.height * zoom)), Image.Resampling.LANCZOS)
    paper = grey.reduce(min(8, *grey.size)).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    light = np.asarray(paper.resize(grey.size, Image.Resampling.BILINEAR), np.float32)
    even = Image.fromarray(np.clip(np.asarray(grey) / (light + 1) * 270, 0, 255).astype(np.uint8))
    down, across = np.nonzero(np.asarray(even.reduce(min(2, *even.size))) < 150)

    def sharpness(tilt: float) -> float:
        rows = down * np.cos(np.radians(tilt)) - across * np.sin(np.radians(tilt))
        return float(np.square(np.bincount((rows - rows.min()).astype(int))).sum())

    tilt = max(_TILTS, key=sharpness) if down.size else 0
    return even.rotate(tilt, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


@cache
def _languages(program: str) -> str:
    installed = _run(program, "--list-langs").split()
    return "+".join(one for one in _LANGUAGES if one in installed) or "eng"


def _run(*command: str, given: bytes = b"") -> str:
    one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}  # with more, it is slower on a busy machine
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=_SECONDS, check=True, env=one_thread)
    except (subprocess.SubprocessError, OSError):
        raise BadFile(_("Its text could not be made out.")) from None
    return done.stdout.decode(errors="replace")
