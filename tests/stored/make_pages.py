"""Made 0.1.0-pages.json.xz: what a phone held after keeping a score with no signal under release 0.1.0.

It was run once, in a checkout of that release, with the file to write as its argument.
"""

import json
import lzma
import shutil
import sys
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.phones import Phone
from tests.serving import Server, eventually

_KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const read = async (request) => {
        const response = await cache.match(request, {ignoreVary: true});
        return [new URL(request.url).pathname, [response.headers.get("Content-Type"), await response.text()]];
    };
    return Object.fromEntries(await Promise.all((await cache.keys()).map(read)));
}"""


def main(file):
    with Server(tempfile.mkdtemp()) as server, sync_playwright() as playwright:
        table = server.table(mode="score")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-proxy-server"])
        ana = Phone(browser, server, table[0].token, host="127.0.0.1")
        for path in "/", f"/r/{table.room}":
            ana.open(path)
            eventually(lambda path=path: ana.page.evaluate("(path) => caches.match(path).then(Boolean)", path))
        answers = ana.page.evaluate(_KEPT)
        answers["/service-worker.js"] = ["text/javascript", server.get("/service-worker.js").text]
        server.stop()
        ana.sees("No signal")
        ana.tap("Luis")
        ana.sees("1 unsent")
        held = {"answers": answers, "storage": ana.page.evaluate("({...localStorage})")}
    with lzma.open(file, "wt", encoding="utf-8") as opened:
        opened.write(json.dumps(held).replace(table.room, "THE-ROOM"))


if __name__ == "__main__":
    main(sys.argv[1])
