"""The static files as they are served."""

import json
import subprocess

from cantina.core.paths import STATIC, TEMPLATES
from cantina.web.assets import contents, static
from tests.serving import ROOT

_CHANGED_PROGRAMS = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
const tree = (source) => JSON.stringify(parse(source, { ecmaVersion: "latest", sourceType: "module" }),
    (key, value) => (key === "start" || key === "end") && typeof value === "number" ? undefined : value);
for (const [path, written, served] of JSON.parse(readFileSync(0)))
    if (tree(written) !== tree(served)) console.log(path);
"""


def test_a_script_is_served_as_the_same_program():
    """The minifier takes a template literal inside another for code, and drops its spaces. Write that another way."""
    paths = [file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.js")]
    scripts = [[path, (STATIC / path).read_text("utf-8"), contents(path).decode()] for path in paths]
    scripts.append(["a change", "`a b`", "`ab`"])
    command = ["node", "--input-type=module", "--eval", _CHANGED_PROGRAMS]
    done = subprocess.run(command, input=json.dumps(scripts), cwd=ROOT, capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()) == ("", ["a change"])


def test_a_sheet_holds_those_that_it_imports_and_its_pictures_are_still_found(server):
    sheet = server.get(static("css/base.css"))
    assert (sheet.headers["content-encoding"], "immutable" in sheet.headers["cache-control"]) == ("gzip", True)
    assert 'url("../art/bunting.svg")' in sheet.text
    assert all(b"@import" not in contents(file.relative_to(STATIC).as_posix()) for file in STATIC.rglob("*.css"))


def test_another_versions_address_is_answered_but_not_kept_and_no_other_file_is(server):
    old = server.get("/static/older/js/lib/dom.js", headers={"Accept-Encoding": "identity"})
    assert (old.content, old.headers["cache-control"]) == (contents("js/lib/dom.js"), "no-cache")
    assert {server.get(f"/static/any/{path}").status_code for path in ("js", "%2e%2e/README.md", "none.js")} == {404}


def test_every_page_preloads_its_scripts():
    assert [page.name for page in TEMPLATES.rglob("*.html") if 'type="module"' in page.read_text("utf-8")] == []


def test_a_rooms_page_holds_the_first_frame_for_its_own_devices_only(server):
    table, stranger = server.table("train"), server.open_room()[1][0]
    pages = [server.get(f"/r/{table.room}", token).text for token in (table[1].token, stranger, None)]
    assert ["Marta" in page for page in pages] == [True, False, False]
    assert json.dumps(table[1].frame["view"]["hand"], separators=(",", ":")) in pages[0]
    assert json.dumps(table[0].frame["view"]["hand"], separators=(",", ":")) not in pages[0]
