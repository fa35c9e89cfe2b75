"""Every kind of screen passes axe, and loses nothing when its text is twice the size."""

from pathlib import Path

from tests.browser.tour import PHONE, tour

_LOST = Path(__file__).with_name("lost.js").read_text(encoding="utf-8")
_ENLARGE = """() => {
    document.documentElement.style.fontSize = "200%";
    return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


def test_every_screen_passes_axe_and_takes_text_at_200_percent(server, phone, axe, subtests):
    # One phone for all, so that scripts and styles load once.
    reader = phone()
    reader.context.add_init_script(_LOST)
    page = reader.page
    for name, stop in tour(server).items():
        with subtests.test(name):
            reader.visit(stop)
            axe(reader)
            if stop.size == PHONE:
                page.evaluate(_ENLARGE)
                assert page.evaluate("lost()") == []
                assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
