import pytest

from tests.serving import Server


@pytest.fixture(scope="package")
def casino(tmp_path_factory):
    """A server of its own, since the staged rooms would not pass an audit."""
    with Server(tmp_path_factory.mktemp("poker")) as running:
        yield running
