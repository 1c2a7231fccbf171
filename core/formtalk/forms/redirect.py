"""The address that a person is sent on to once they have saved."""

import re
from urllib.parse import quote, urlsplit

REFERENCE = "{reference}"
_WEB_ADDRESS = re.compile(r"https?://[\w-]+(\.[\w-]+)*(:\d{1,5})?([/?#][^\s\\{}]*)?", re.IGNORECASE)


def checked(address: str) -> str:
    """With no name or password before the host, so the site that the receipt names is the one that is opened."""
    if not address:
        return address
    if "${" in address or "{" in address.replace(REFERENCE, ""):
        raise ValueError(f"can take {REFERENCE}, and no answer or other placeholder")
    plain = address.replace(REFERENCE, "%")
    if not (_WEB_ADDRESS.fullmatch(plain) and plain.isprintable()):
        raise ValueError("must be a whole web address with no spaces, such as https://example.org/thanks")
    return address


def address_for(redirect: str, reference: str) -> str:
    return redirect.replace(REFERENCE, quote(reference, safe=""))


def site_of(redirect: str) -> str:
    return urlsplit(redirect).hostname or ""
