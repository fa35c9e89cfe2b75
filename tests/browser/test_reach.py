"""Whoever hands out a link is told when it will not work everywhere, or not for long."""

from playwright.sync_api import expect

from tests.serving import Server


def test_invitations_say_that_they_work_on_this_wifi_only(phone, axe, tmp_path):
    warning = "This link works on this Wi-Fi only."
    with Server(tmp_path, public_url="http://192.168.1.20:8000") as server:
        room, tokens = server.open_room()
        ana = phone(f"/r/{room}", server=server, token=tokens[0])
        ana.sees(warning)
        ana.fits()
        axe(ana)
        ana.open(f"/r/{room}/print?sheet=card").sees(warning)
        ana.open(f"/r/{room}/tv").sees(warning)

        ana.open("/").tap("Start a club")
        ana.sees("The club will open on this Wi-Fi only.")
        ana.type("The club’s name", "Regulars")
        ana.type("Your name", "Ana")
        ana.tap("Open the books")
        ana.tap("Invite the others")
        ana.sees(warning)


def test_an_open_invitation_follows_a_temporary_address_that_is_replaced(phone, tmp_path):
    with Server(tmp_path, public_url="https://some-words.trycloudflare.com") as server:
        room, tokens = server.open_room()
        ana = phone(server=server, token=tokens[0])
        ana.page.clock.install()
        ana.open(f"/r/{room}").sees("This link works only until the server stops.")
        server.settings["public_url"] = "https://games.example.org"
        server.restart()
        ana.page.clock.fast_forward(30_000)
        qr = server.post(f"/api/rooms/{room}/invite").json()["qr"]
        expect(ana.page.locator(".ticket .qr")).to_have_attribute("src", qr)
        expect(ana.page.get_by_role("note")).to_have_count(0)
