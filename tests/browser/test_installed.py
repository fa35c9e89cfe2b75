"""What a secure context adds. Localhost is one, so it stands in for HTTPS."""

from playwright.sync_api import expect

from tests.serving import Server, eventually


def test_the_manifest_names_icons_that_exist(phone):
    page = phone("/", host="localhost").page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    icons = [page.request.get(icon["url"]) for icon in found["manifest"]["icons"]]
    assert [icon.headers["content-type"] for icon in icons] == ["image/png"] * 2


def test_a_real_table_opens_from_home_with_no_server_and_sends_its_entry_later(phone, tmp_path):
    with Server(tmp_path) as server:
        table = server.table(mode="score")
        ana = phone(server=server, token=table[0].token, host="localhost")
        for path, text in ("/", "Your tables"), (f"/r/{table.room}", "Who lost round 1?"):
            ana.open(path).sees(text)
            eventually(lambda path=path: ana.page.evaluate("(path) => caches.match(path).then(Boolean)", path))
        server.stop()
        ana.context.new_cdp_session(ana.page).send("Network.clearBrowserCache")

        ana.open("/").page.get_by_role("link", name="Resume").tap()
        ana.tap("Luis")
        expect(ana.page.locator(".bar-state")).to_contain_text("unsent", ignore_case=True)
        server.start()
        table[1].open()
        assert table[1].until(lambda frame: frame["view"]["pot"])["view"]["money"] == [3000, 2500, 3000]
