"""A television's pages need nothing newer than Chromium 87."""

import subprocess

from playwright.sync_api import expect

from tests.browser.big_tables import score_round
from tests.browser.tour import NAMES, TV
from tests.nights.hosting import Night
from tests.serving import ROOT

ENTRIES = (
    "js/every-page.js",
    "js/pages/tv/*.js",
    "js/pages/night/tv.js",
    "js/games/*/tv*.js",
    "css/base.css",
    "css/tv/*.css",
    "css/night/tv.css",
    "css/games/*/tv*.css",
)

_REMOVE = """for (const name of %s) {
    const [owner, member] = name.split(".");
    if (owner === "Window") delete window[member];
    delete window[owner]?.[member.replace("_static", "")];
    delete window[owner]?.prototype?.[member];
}"""


def check_tv(*arguments):
    done = subprocess.run(["node", ROOT / "tools" / "check-tv.js", *arguments], capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout


def test_its_scripts_and_styles_use_nothing_newer():
    files = [list((ROOT / "static").glob(pattern)) for pattern in ENTRIES]
    assert all(files)
    assert check_tv(*(file for some in files for file in some)) == ""


def test_the_check_finds_what_is_newer_in_any_file_that_is_imported(tmp_path):
    files = {
        "a.js": 'import "./b.js"; AbortSignal.timeout?.(1); [].at(-1);',
        "b.js": "await [].toSorted(); structuredClone(Object.hasOwn({}, 1));",
        "a.css": '@import "b.css"; a { height: 1vh; height: 1dvh } @supports (width: 1cqw) { a { width: 1cqw } }',
        "b.css": "a:is(b):not(a, b) { aspect-ratio: 1; width: 1cqw; color: color-mix(in srgb, red, blue) }",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    found = {line.split(" lacks ")[1] for line in check_tv(tmp_path / "a.js", tmp_path / "a.css").splitlines()}
    scripts = {"top-level await.", "toSorted.", "structuredClone.", "Object.hasOwn."}
    assert found - {"hasOwn."} == scripts | {"is.", "not.", "aspect-ratio.", "cqw.", "color-mix."}


def test_every_tv_page_draws_with_the_newer_built_ins_removed(server, phone):
    tv = phone(size=TV, has_touch=False, reduced_motion="no-preference")
    tv.context.add_init_script(_REMOVE % check_tv("--newer"))
    tv.open("/tv").page.keyboard.type("ab")
    expect(tv.page.locator(".typed")).to_have_text("AB")
    assert tv.page.evaluate("[[].toSorted, Object.hasOwn, AbortSignal.timeout, Intl.Segmenter]") == [None] * 4

    for game in "mexico", "train", "poker":
        table = server.table(game, NAMES, coach=True)
        expect(tv.open(f"/r/{table.room}/tv").page.locator(".game-table > *").first).to_be_visible()
        for _ in range(10):
            table.move()
        table[0].room("end")
        expect(tv.page.locator(".tv-finish, .tv-result")).to_be_visible()

        real = server.table(game, NAMES, mode="score")
        expect(tv.open(f"/r/{real.room}/tv").page.locator(".game-table > *").first).to_be_visible()
        if game != "mexico":
            score_round(real, 1, [0, 5, 10, 15])
            tv.sees("1 is scored")

    with Night(server, 8) as night:
        tv.open(f"/n/{night.id}/tv").sees("Scan to check in")
        night.start()
        tv.sees("Table 2")


def test_the_notice_that_a_browser_is_too_old_covers_nothing(server, phone):
    tv = phone(f"/r/{server.table().room}/tv", size=TV)
    notice = tv.page.locator(".too-old")
    expect(notice).to_be_hidden()
    notice.evaluate("(notice) => notice.style.display = 'block'")
    box = notice.bounding_box()
    assert 0 < box["y"] + box["height"] <= tv.page.locator(".tv").bounding_box()["y"]
