import doctest
import json
import os
import re
import subprocess
import sys

import pytest

from cantina.core.settings import Settings
from tests.serving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_client_plays_a_game(server):
    command = [sys.executable, ROOT / "docs" / "example_client.py", server.url]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"no_proxy": "*"}, check=True, timeout=300)
    assert sorted(json.loads(done.stdout)["totals"]) == [-3000, -3000, 6000]


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_every_setting_is_described():
    described = set(re.findall(r"^\| `CANTINA_(\w+)`", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.MULTILINE))
    assert described == {name.upper() for name in Settings.model_fields}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
