import pytest

from tests.support.inviting import MAIL, VISIT, with_forms
from tests.support.receivers import MailServer
from tests.support.sites import make_site


@pytest.fixture
def site(site, tmp_path):
    return make_site(tmp_path, forms_dir=with_forms(tmp_path, VISIT), public_url="https://forms.example.org")


@pytest.fixture
def mailbox(site):
    """Gives the site a mail server."""
    with MailServer() as server:
        site.settings = site.settings.model_copy(update={**MAIL, "smtp_port": server.port})
        yield server
