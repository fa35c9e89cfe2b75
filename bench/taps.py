"""How soon a tap moves a piece on a pub's signal, and a slow phone's longest task: `python -m bench.taps`."""

import statistics
from typing import Any

from playwright.sync_api import Page

from bench.poor_signal import Pub, pub
from bench.tables import NAMES
from cantina_engine import definitions

MOVES = 48
SLOWER = 4
PAUSE_MS = 1200
"""After each move. A button that has only just appeared takes no tap."""
_PIECES = ".tumbling, .slot, .held"
_WATCH = """(pieces) => {
    Object.assign(globalThis, { answers: [], tasks: [] });
    const count = () => document.querySelectorAll(pieces).length;
    let tap;
    addEventListener("pointerup", (event) => { tap = { at: event.timeStamp, pieces: count() }; }, true);
    new MutationObserver(() => {
        if (!tap || tap.pieces === count()) return;
        const { at } = tap;
        tap = null;
        requestAnimationFrame(() => setTimeout(() => answers.push(performance.now() - at)));
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
}"""


def _tap(page: Page, view: dict[str, Any], action: dict[str, Any]) -> bool:
    """Makes the move by touch, if it is one that moves a piece."""
    match action:
        case {"type": "roll"}:
            page.locator(".actions").get_by_role("button", name="Roll").tap()
        case {"type": "draw", "from": "stock"}:
            page.get_by_role("button", name="Draw", exact=True).tap()
        case {"type": "discard", "card": card}:
            page.locator(f'.held[data-card="{card}"]').first.tap(position={"x": 10, "y": 20})
            page.get_by_role("button", name="Discard the").tap()
        case {"type": "play", "tile": tile, "train": train}:
            # A tile that was just drawn is picked already.
            if not view["drawn"]:
                page.locator(f'.slot[data-tile="{max(tile)}–{min(tile)}"]').tap()
            page.locator(f'[data-train="{train}"].lit').tap()
        case _:
            return False
    return True


def _play(place: Pub, game: str, slower: int) -> tuple[list[float], list[float]]:
    """Each tap's delay and each task of over 50 ms, while four people play part of a game."""
    place.server.chance.seed(1)
    table = place.server.table(game, NAMES, coach=True)
    with place.phone(f"{game}-{slower}", table[0].token) as page:
        page.goto(f"/r/{table.room}")
        page.wait_for_timeout(3000)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
        page.evaluate(_WATCH, _PIECES)
        for _ in range(MOVES):
            seq = table.frame["seq"]
            if table.mover() is table[0] and _tap(page, table.frame["view"], table[0].ask({"type": "hint"})["action"]):
                table[0].until(lambda frame, seq=seq: frame["seq"] > seq)
                table.sync()
            else:
                table.move()
            page.wait_for_timeout(PAUSE_MS)
            if page.locator("dialog[open]").count():
                break
        return page.evaluate("answers"), page.evaluate("tasks")


def main() -> None:
    with pub() as place:
        for game in definitions():
            answers, _ = _play(place, game, 1)
            median = statistics.median(answers)
            print(f"Tap to piece, {game}: median {median:.0f} ms, worst {max(answers):.0f} ms, of {len(answers)}")
            _, tasks = _play(place, game, SLOWER)
            over = sum(task > 100 for task in tasks)
            print(
                f"  {SLOWER} times slower: {over} tasks over 100 ms, the longest {max(tasks, default=0):.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
