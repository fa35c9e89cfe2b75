import pytest

from tests.push.service import PushService


@pytest.fixture(scope="package")
def push():
    with PushService() as service:
        yield service
