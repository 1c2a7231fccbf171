"""Whether this installation may lose what people give it, and whether others can reach it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from formtalk.places import APP_DIR
from formtalk.service.site import Site

# Streamlit has no call that says "this is Community Cloud". These are where Cloud puts a repository, and serves it.
_CLOUD_FOLDER, _CLOUD_DOMAIN = "/mount/src", ".streamlit.app"


def is_demo(site: Site, page_address: str) -> bool:
    if site.settings.demo_banner is not None:
        return site.settings.demo_banner
    host = urlsplit(page_address).hostname or ""
    return site.database.is_sqlite and (APP_DIR.is_relative_to(_CLOUD_FOLDER) or host.endswith(_CLOUD_DOMAIN))


def takes_one_click(link: str) -> bool:
    """Whether a mail program may POST to it. RFC 8058 asks for HTTPS, and Cloud's own page stands before the app."""
    address = urlsplit(link)
    return address.scheme == "https" and not (address.hostname or "").endswith(_CLOUD_DOMAIN)


def is_local(link: str) -> bool:
    """Whether it leads to whichever computer opens it."""
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
