import pytest

from tests.support.following import with_form
from tests.support.inviting import MAIL
from tests.support.receivers import MailServer
from tests.support.sites import add_user


@pytest.fixture
def site(site, tmp_path):
    return with_form(site, tmp_path)


@pytest.fixture(autouse=True)
def gnu(site):
    """The reviewer whom the form's rule names."""
    return add_user(site, "gnu", "reviewer", ["repairs"])


@pytest.fixture
def ada(site):
    return add_user(site, "ada")


@pytest.fixture
def mailbox(site):
    with MailServer() as server:
        site.settings = site.settings.model_copy(update={**MAIL, "smtp_port": server.port})
        yield server
