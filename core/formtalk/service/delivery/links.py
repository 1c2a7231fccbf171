"""Links to the web app, for a webhook, a mail or an assistant. A record's opens nothing without a sign-in."""

from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store import site_secrets

_PORT = "web_port"
_USUAL_PORT = 8501


def note_web_port(site: Site, port: int) -> None:
    """In the database, since any process of the installation may be the one that sends a link."""
    with site.database.writing() as connection:
        site_secrets.forget(connection, _PORT)
        site_secrets.settle(connection, _PORT, str(port))


def web_address(site: Site) -> str:
    if site.settings.public_url:
        return site.settings.public_url
    with site.database.reading() as connection:
        return f"http://localhost:{site_secrets.get(connection, _PORT) or _USUAL_PORT}"


def with_web_address(site: Site) -> Settings:
    return site.settings.model_copy(update={"public_url": web_address(site)})


def urgent_link(settings: Settings, draft_id: str) -> str:
    return f"{settings.public_url}/admin?urgent={draft_id}"


def record_link(settings: Settings, reference: str) -> str:
    """With settings from `with_web_address`."""
    return f"{settings.public_url}/admin?record={reference}"
