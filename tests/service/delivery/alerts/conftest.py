import pytest

from tests.support.receivers import MailServer, Receiver


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def server():
    with MailServer() as running:
        yield running
