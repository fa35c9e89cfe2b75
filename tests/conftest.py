import os

import pytest

from tests.launcher.control import luck_of, reset_clocks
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
def pytest_runtest_protocol(item):
    """A test's luck goes by its own name, and its clock starts right, whatever ran before on a shared server."""
    reset_clocks()
    with luck_of(item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """A shared fixture's luck does not depend on which test asks for it first."""
    if fixturedef.scope == "function":
        return (yield)
    with luck_of(fixturedef.argname):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report
