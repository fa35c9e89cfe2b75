"""A page that loads, and cannot connect, says why."""

from playwright.sync_api import expect

from tests.serving import Server


def test_a_full_server_says_so_and_lets_the_page_in_when_there_is_room(tmp_path, phone, axe):
    with Server(tmp_path, max_sockets=2) as server:
        table = server.table(names=("Ana", "Luis"))
        ana = phone(f"/r/{table.room}", server, token=table[0].token)
        ana.sees("This server is full")
        axe(ana)
        table[1].close()
        ana.sees("Roll for the lead")
        expect(ana.page.get_by_text("This server is full")).to_have_count(0)


def test_a_socket_that_keeps_failing_while_pages_load_is_explained(server, phone, axe):
    table, sockets, blocked = server.table(), [], []
    ana = phone(token=table[0].token)

    def connect(socket):
        sockets.append(socket)
        return socket.close() if blocked else socket.connect_to_server()

    ana.page.route_web_socket("**/ws/**", connect)
    ana.page.clock.install()
    ana.open(f"/r/{table.room}").sees("Roll for the lead")
    blocked.append(True)
    sockets[0].close()
    problem = ana.page.locator(".connection-problem")
    expect(problem).to_contain_text("Try another browser or network")
    ana.fits()
    axe(ana)

    ana.page.route("**/healthz", lambda route: route.abort())
    ana.page.clock.fast_forward(8000)
    expect(problem).to_have_count(0)
    ana.sees("Reconnecting…")
    blocked.clear()
    ana.page.clock.fast_forward(8000)
    ana.sees("Your turn")
