"""What can be had from a file with no model: a PDF's text, and a picture of each photo or scanned page."""

import json
import subprocess
import sys
import threading
from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image

from formtalk import limits
from formtalk.errors import BadFile, LimitReached
from formtalk.exchange import photos
from formtalk.languages.catalogue import _

_PDF_PROCESS = Path(__file__).with_name("pdf_process.py")
_SECONDS = 30
_two_at_a_time = threading.Semaphore(2)


@dataclass(frozen=True)
class Pages:
    text: str = ""
    pictures: tuple[bytes, ...] = ()
    """As JPEG, upright and without tags."""


def opened(content: bytes, media_type: str) -> Pages:
    if media_type == "application/pdf":
        return _pdf(content)
    if media_type not in photos.FORMATS:
        raise BadFile(_("I can't read a HEIC photo. A JPEG or a screenshot of it works."))
    picture = photos.upright(content, limits.DOCUMENT_SIDE).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    on_white.convert("RGB").save(written := BytesIO(), "JPEG", quality=85)
    return Pages(pictures=(written.getvalue(),))


def _pdf(content: bytes) -> Pages:
    most = (limits.DOCUMENT_PAGES, limits.DOCUMENT_CHARACTERS, limits.DOCUMENT_SIDE)
    command = [sys.executable, "-P", str(_PDF_PROCESS), *map(str, most)]
    try:
        with _two_at_a_time:
            done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise LimitReached(_("It takes too long to open.")) from None
    found = json.loads(done.stdout) if done.returncode == 0 else {"trouble": "damaged"}
    match found.get("trouble"):
        case "password":
            raise BadFile(_("It is protected by a password."))
        case "pages":
            raise LimitReached(_("I can read at most {most} pages.", most=limits.DOCUMENT_PAGES))
        case "characters":
            raise LimitReached(_("I can read at most {most} characters.", most=limits.DOCUMENT_CHARACTERS))
        case "damaged":
            raise BadFile(_("It is damaged."))
    return Pages(found["text"], tuple(map(b64decode, found["pictures"])))
