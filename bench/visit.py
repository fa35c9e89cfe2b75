"""From a link to the table on a pub's signal: `python -m bench.visit`."""

import statistics
from typing import Any

from bench.poor_signal import Pub, pub
from bench.tables import NAMES
from cantina_engine import definitions

TRIES = 5
STAY_MS = 4000
"""How long a first visit goes on once the table is painted."""
LOCALES = "en-US", "es-MX"
_WATCH = """globalThis.drawn = new Promise((done) => new MutationObserver(() => {
    const painted = () => setTimeout(() => done(performance.now()));
    if (document.querySelector(".game-table > *")) requestAnimationFrame(painted);
}).observe(document, { childList: true, subtree: true }))"""


def _visit(place: Pub, profile: str, table: Any, locale: str, stay_ms: int) -> tuple[float, int]:
    """Seconds and bytes until the table is painted."""
    with place.phone(profile, table[0].token, locale) as page:
        page.add_init_script(_WATCH)
        place.signal.downloaded = 0
        page.goto(f"/r/{table.room}", wait_until="commit")
        drawn = page.evaluate("drawn") / 1000, place.signal.downloaded
        page.wait_for_timeout(stay_ms)
        return drawn


def main() -> None:
    with pub(controlled=False) as place:
        for game in definitions():
            table = place.server.table(game, NAMES)
            for locale in LOCALES:
                visits = [
                    [_visit(place, f"{game}-{locale}-{n}", table, locale, stay) for stay in (STAY_MS, 0)]
                    for n in range(TRIES)
                ]
                for label, each in zip(("empty cache", "coming back"), zip(*visits, strict=True), strict=True):
                    seconds, size = map(statistics.median, zip(*each, strict=True))
                    print(
                        f"Link to table, {game}, {locale}, {label}: {seconds:.2f} s, {size / 1000:.0f} KB", flush=True
                    )


if __name__ == "__main__":
    main()
