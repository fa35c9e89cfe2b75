import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import AXE, FLAGS, Phone

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="package")
def chromium_path():
    found = os.environ.get("CANTINA_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return found or pytest.skip("Install Chromium (apt install chromium), or set CANTINA_CHROMIUM to its path.")


# Playwright keeps an event loop running in this thread, so it must stop before tests that run their own.
@pytest.fixture(scope="package")
def browser(chromium_path):
    # The same engine with no windows or tabs, which takes about a third less work.
    shell = "CANTINA_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shell or chromium_path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, server):
    """`phone(path, token=…, size=…, server=…)` gives a new `Phone`. The test fails if any of them logs a fault."""
    phones = []

    def new_phone(path=None, server=server, **options):
        phones.append(Phone(browser, server, **options))
        return phones[-1].open(path) if path else phones[-1]

    yield new_phone
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def axe():
    """`axe(phone)` checks the screen that it shows."""
    if not AXE.exists():
        pytest.skip("Install npm, with which `make test` fetches axe-core.")
    return Phone.axe
