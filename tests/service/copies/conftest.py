import pytest

from tests.support.inviting import with_forms
from tests.support.printing import SURVEY
from tests.support.sites import add_user, make_site


@pytest.fixture
def site(site, tmp_path):
    named = {"organisation": "Acme Roofing", "public_url": "https://forms.example.org"}
    return make_site(tmp_path, forms_dir=with_forms(tmp_path, SURVEY), **named)


@pytest.fixture
def ada(site):
    return add_user(site, "ada")
