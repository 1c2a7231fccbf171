"""What makes a username and a password, and how a password is kept."""

import re
import unicodedata

import bcrypt

from formtalk.errors import BadInput
from formtalk.languages.catalogue import _
from formtalk.text import without_controls

_SHORTEST = 10
_BCRYPT_BYTES = 72
_COST = 12


def folded(username: str) -> str:
    """As streamlit-authenticator compares it, and with an accent spelled one way whichever keyboard typed it."""
    return unicodedata.normalize("NFC", without_controls(username).strip().lower())


def valid_username(username: str) -> str:
    if not re.fullmatch(r"\w[\w.@+-]{0,99}", folded(username)):
        raise BadInput("A username has up to 100 letters, digits and . _ - + @, with no spaces.")
    return folded(username)


def hashed(password: str) -> str:
    """Outer spaces are dropped, because streamlit-authenticator drops them at sign-in."""
    secret = without_controls(password).strip()
    if len(secret) < _SHORTEST:
        raise BadInput(_("A password needs at least {least} characters. A few words make a good one.", least=_SHORTEST))
    if len(secret.encode()) > _BCRYPT_BYTES:
        raise BadInput(
            _("A password can be at most {most} bytes long, which is {most} plain letters.", most=_BCRYPT_BYTES)
        )
    return bcrypt.hashpw(secret.encode(), bcrypt.gensalt(_COST)).decode()


def matches(username: str, password: str, password_hash: str) -> bool:
    secret = without_controls(password).strip().encode()
    return len(secret) <= _BCRYPT_BYTES and bcrypt.checkpw(secret, password_hash.encode())
