import os

import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests, with instant bots and no rate limits. One that restarts it makes its own `Server`."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report
