"""Firefox and WebKit, through Selenium. docs/browser.md has the command."""

import os
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.window import Window
from tests.services import program

# The drivers are the ones on the path: Selenium is to fetch none, and report to no one.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program("firefox-esr", "firefox", package="firefox-esr"))
    options.add_argument("-headless")
    options.enable_bidi = True
    driver = program("geckodriver", package="geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver)))


def webkit():
    driver = program("WebKitWebDriver", package="webkit2gtk-driver")
    if not os.environ.get("DISPLAY"):
        pytest.skip("WebKit needs a display: run under xvfb-run.")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(str(driver)))


@pytest.fixture(scope="package", params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        yield running


@pytest.fixture
def window(driver, server, tmp_path):
    """Its pictures go to `CANTINA_PICTURES`, or else the test's folder."""
    return Window(driver, server, Path(os.environ.get("CANTINA_PICTURES", tmp_path)))
