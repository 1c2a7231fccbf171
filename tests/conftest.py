"""The store's and the service's tests run on both databases; `-k "not postgresql"` leaves one out."""

import gc
import os
import shutil
from functools import cache
from pathlib import Path

import pytest

_ON_BOTH = {Path(__file__).parent / folder for folder in ("store", "service")}


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    if (
        "database_kind" in metafunc.fixturenames
        and _ON_BOTH.intersection(test.path.parents)
        and not test.get_closest_marker("sqlite")
    ):
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"], indirect=True)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need more than their own process")


def pytest_configure(config):
    if config.getoption("quick"):
        config.pluginmanager.import_plugin("tests.support.quick")
    os.environ["FORMTALK_SENTENCE_MODEL"] = "off"  # for the fixtures that outlast one test
    gc.set_threshold(50_000)  # with all the libraries loaded, collecting as often as usual is slow
    config.addinivalue_line("markers", "sqlite: a test of the store or the service that is about SQLite alone")


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch, tmp_path):
    """No test can reach a real model or a developer's database by accident."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "FORMTALK_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("FORMTALK_SENTENCE_MODEL", "off")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def sentence_model():
    """The real one, for `Engine(sentences=...)`. Without this, a test has none."""
    from tests.support.embeddings import real_sentence_model

    return real_sentence_model()


@pytest.fixture(scope="session")
def cluster():
    from tests.support.postgresql import Cluster

    with Cluster() as running:
        yield running


@pytest.fixture
def postgresql_url(cluster):
    """Gives the address of a new PostgreSQL database each time that it is called."""
    names = []

    def create(*template):
        names.append(cluster.create(*template))
        return cluster.url(names[-1])

    yield create
    for name in names:
        cluster.drop(name)


@pytest.fixture
def database_kind(request, monkeypatch):
    """With this or `site`, `make_site(folder)` opens that folder's database of the kind under test."""
    from tests.support import sites

    kind = getattr(request, "param", "sqlite")
    if kind == "postgresql":
        create = request.getfixturevalue("postgresql_url")
        monkeypatch.setattr(sites, "_url_of", cache(lambda folder: create()))
    opened = []
    monkeypatch.setattr(sites, "_on_open", opened.append)
    yield kind
    for site in opened:
        site.database.close()


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    """Copying it is far quicker than running every migration for each test."""
    from formtalk.service.site import Site
    from formtalk.settings import Settings

    file = tmp_path_factory.mktemp("empty") / "test.db"
    Site(Settings.model_construct(database_url=f"sqlite:///{file}")).database.close()
    return file


@pytest.fixture
def site(tmp_path, database_kind, empty_sqlite):
    from tests.support.sites import make_site

    if database_kind == "sqlite" and not (tmp_path / empty_sqlite.name).exists():
        shutil.copy(empty_sqlite, tmp_path)
    return make_site(tmp_path)


@pytest.fixture
def quick_hashes(monkeypatch):
    monkeypatch.setattr("formtalk.service.people.credentials._COST", 4)
