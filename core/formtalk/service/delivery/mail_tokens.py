"""Access tokens for a mail server that takes no password, by OAuth's client credentials grant."""

import json
import re
import threading
import time
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import urlopen

from pydantic import BaseModel, Field, ValidationError

from formtalk.errors import NotDelivered
from formtalk.settings import Settings

_SECONDS, _MOST_BYTES = 15, 100_000
_SPARE_SECONDS = 120
_ENTRA_CAUSES = {
    7000215: "the client secret is wrong; give its value, not its id",
    7000222: "the client secret has expired",
    700016: "this tenant has no application with that client id",
    90002: "there is no such tenant",
}
_lock = threading.Lock()
_kept: dict[tuple[str, bytes], tuple[str, float]] = {}
"""By request, the token and when to stop using it. In memory alone, so no backup holds one."""


class _Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 600


def access_token(settings: Settings) -> str:
    request = _request(settings)
    with _lock:
        if request not in _kept or _kept[request][1] <= time.time():
            grant = _fetch(*request)
            _kept[request] = grant.access_token, time.time() + grant.expires_in - _SPARE_SECONDS
        return _kept[request][0]


def forget_token(settings: Settings) -> None:
    with _lock:
        _kept.pop(_request(settings), None)


def _request(settings: Settings) -> tuple[str, bytes]:
    secret = settings.smtp_oauth_client_secret
    fields = {
        "grant_type": "client_credentials",
        "client_id": settings.smtp_oauth_client_id,
        "client_secret": secret and secret.get_secret_value(),
        "scope": settings.smtp_oauth_scope,
    }
    return settings.smtp_oauth_token_url or "", urlencode(fields).encode()


def _fetch(url: str, body: bytes) -> _Grant:
    try:
        with urlopen(url, body, _SECONDS) as response:
            return _Grant.model_validate_json(response.read(_MOST_BYTES))
    except HTTPError as refusal:
        with refusal:
            raise NotDelivered(f"The token endpoint gave no token for the mail server: {_cause(refusal)}.") from None
    except (OSError, HTTPException) as error:
        reason = error.reason if isinstance(error, URLError) else error
        cause = getattr(reason, "verify_message", None) or getattr(reason, "strerror", None) or "it did not answer"
        raise NotDelivered(f"The connection to the token endpoint failed: {cause.rstrip('.')}.") from None
    except ValidationError:
        raise NotDelivered("The token endpoint's answer has no token. Check FORMTALK_SMTP_OAUTH_TOKEN_URL.") from None


def _cause(refusal: HTTPError) -> str:
    """Codes alone, since the endpoint's own words may repeat what it was sent."""
    with suppress(OSError, HTTPException, ValueError, LookupError, TypeError):
        answer = json.loads(refusal.read(_MOST_BYTES))
        if "error_codes" in answer:
            code = int(answer["error_codes"][0])
            return f"{_ENTRA_CAUSES.get(code, 'it refused')} (AADSTS{code})"
        if re.fullmatch(r"(invalid|unauthorized|unsupported)_[a-z_]{1,20}", answer["error"]):
            return f"it answered {answer['error']}"
    return f"it answered with status {refusal.code}"
