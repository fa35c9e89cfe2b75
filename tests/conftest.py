import os

import pytest

from tests.services import Postgres
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests, with instant bots and no rate limits. One that restarts it makes its own `Server`."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new, empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'cantina.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report
