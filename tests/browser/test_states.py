"""A page that cannot load."""

from playwright.sync_api import expect


def test_a_page_whose_script_never_came_offers_to_try_again(server, phone, axe):
    table = server.table()
    ana = phone(token=table[0].token)
    ana.page.route("**/room/main.js", lambda route: route.abort())
    ana.open(f"/r/{table.room}").sees("Finding your table…")
    ana.page.evaluate("document.getAnimations().forEach((delay) => delay.finish())")
    ana.sees("This is taking a while")
    axe(ana)
    ana.page.unroute_all()
    ana.page.get_by_role("link", name="Try again").tap()
    expect(ana.button("Roll for the lead")).to_be_enabled()
