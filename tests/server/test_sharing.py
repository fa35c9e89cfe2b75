"""`cantina serve --share`. The PATH holds nothing but stand-ins, so no real tunnel can start."""

import asyncio
import json
import signal
import socket
import ssl
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from websockets.asyncio.client import connect

from cantina.core import network
from cantina.web.limits import WRONG_CODES
from tests.browser.https import Https
from tests.browser.phones import HOST
from tests.services import listening, program
from tests.serving import PATIENCE, Server, cantina, eventually, free_port

STAND_IN = Path(__file__).with_name("tunnel_stand_in.py")
LASTING = "https://pub.tail1234.ts.net"


class StandIns:
    def __init__(self, folder, monkeypatch, names, outcomes=(), tailscale="Running"):
        self.folder, self.port = folder, free_port()
        Https(None, folder)  # For its certificate.
        self.tls = ssl.create_default_context(cafile=folder / "cert.pem")
        caddy = str(program("caddy", package="caddy"))
        plan = {"outcomes": outcomes, "tailscale": tailscale, "port": self.port, "caddy": caddy}
        (folder / "plan.json").write_text(json.dumps(plan))
        for name in names:
            (folder / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "{STAND_IN}" "{folder}" {name} "$@"\n')
            (folder / name).chmod(0o700)
        monkeypatch.setenv("PATH", str(folder))

    @property
    def starts(self):
        """Each one's name and process id."""
        return [(name, int(pid)) for name, pid in map(str.split, (self.folder / "starts").read_text().splitlines())]

    def running(self):
        def is_running(pid):
            try:
                return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return False

        return [pid for _, pid in self.starts if is_running(pid)]

    def visitor(self, address, coming_from="127.0.0.2"):
        eventually(lambda: listening(self.port))
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": urlsplit(address).netloc, "Origin": address},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=coming_from),
            event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=HOST)]},
            timeout=PATIENCE,
        )


class Shared(Server):
    def __init__(self, folder, *flags, **settings):
        super().__init__(folder, controlled=False, **settings)
        self.flags = flags

    def _spawn(self, *arguments):
        super()._spawn(*arguments, "--share", *self.flags)

    def says(self, text):
        eventually(lambda: text in self.log or self.process.poll() is not None)
        assert text in self.log

    def link_to(self, room):
        return self.post(f"/api/rooms/{room}/invite").json()["link"]


def test_friends_play_through_a_quick_tunnel_beside_phones_on_the_wifi(tmp_path, monkeypatch):
    tunnels = StandIns(tmp_path, monkeypatch, ["tailscale", "cloudflared"], ["open"], tailscale="NeedsLogin")
    address = "https://some-words-1.trycloudflare.com"
    with Shared(tmp_path, rate_limits="on") as server:
        server.says("It changes when the server stops")
        assert f"Cantina is open at {address}\n█" in server.log
        with tunnels.visitor(address) as ana, tunnels.visitor(address, "127.0.0.3") as eva:
            opened = ana.post("/api/rooms", json={"game": "mexico", "name": "Ana"})
            room = opened.json()["room"]
            assert "Secure" in opened.headers["set-cookie"]
            assert server.link_to(room) == f"{address}/r/{room}"

            async def play():
                # The threaded client reads and writes one TLS socket from two threads, and now and then hangs.
                async with connect(
                    f"{address.replace('https', 'wss')}/ws/{room}",
                    sock=socket.create_connection(("127.0.0.1", tunnels.port)),
                    ssl=tunnels.tls,
                    server_hostname=HOST,
                    origin=address,
                    additional_headers={"Cookie": f"cantina={opened.json()['token']}"},
                ) as far:
                    assert json.loads(await far.recv())["you"]["host"]
                    claims = {"Origin": server.url, "X-Forwarded-Proto": "https"}
                    near = server.post(f"/api/rooms/{room}/seats", {"name": "Luis"}, headers=claims)
                    assert "Secure" not in near.headers["set-cookie"], "loopback is no reason to believe a header"
                    while "Luis" not in await far.recv():
                        pass

            # The browser tests may have left a loop running in this thread.
            with ThreadPoolExecutor() as pool:
                pool.submit(asyncio.run, asyncio.wait_for(play(), PATIENCE)).result()

            assert [ana.get(path).status_code for path in ("/metrics", "/%6detrics", "/healthz")] == [404, 404, 200]
            assert server.get("/metrics").status_code == 200

            # Twice the limit, since its window may end meanwhile.
            tries = (
                ana.get("/api/codes/AAAA", headers={"X-Forwarded-For": f"203.0.113.{n}"}).status_code
                for n in range(2 * WRONG_CODES.most + 2)
            )
            assert 429 in tries
            assert eva.get("/api/codes/AAAA").status_code == 404
            assert server.get("/api/codes/AAAA", headers={"X-Forwarded-For": "127.0.0.2"}).status_code == 404
    assert (server.process.returncode, tunnels.running()) == (0, [])


def test_a_funnel_comes_back_at_its_address_and_does_not_outlive_a_killed_server(tmp_path, monkeypatch):
    tunnels = StandIns(tmp_path, monkeypatch, ["tailscale", "cloudflared"], ["open", "refused", "open"])
    with Shared(tmp_path) as server:
        server.says(f"Cantina is open at {LASTING}\n")
        assert "tailscale: https://login.tailscale.com/f/funnel?node=n1\n" in server.log
        room, _ = server.open_room()
        psutil.Process(*tunnels.running()).kill()
        server.says("tailscale stopped.")
        assert server.link_to(room) == f"{LASTING}/r/{room}"
        server.says(f"Cantina is open again at {LASTING}\n")
        with tunnels.visitor(LASTING) as ana:
            assert ana.get(f"/r/{room}").status_code == 200
        assert [name for name, _ in tunnels.starts] == ["tailscale"] * 3
        server.stop(signal.SIGKILL if sys.platform == "linux" else signal.SIGTERM)
        eventually(lambda: not tunnels.running())


def test_a_refused_funnel_gives_way_to_a_quick_tunnel_which_is_replaced_when_it_expires(tmp_path, monkeypatch):
    tunnels = StandIns(tmp_path, monkeypatch, ["tailscale", "cloudflared"], ["refused", "expired", "offline", "open"])
    with Shared(tmp_path) as server:
        room, _ = server.open_room()
        server.says("tailscale: sending serve config: Access denied")
        server.says("cloudflared lost its address.")
        assert "some-words-2" not in server.link_to(room)
        server.says("cloudflared stopped: failed to request quick Tunnel")
        server.says("Links to https://some-words-2.trycloudflare.com no longer work.")
        assert server.link_to(room) == f"https://some-words-4.trycloudflare.com/r/{room}"
        assert tunnels.running() == [tunnels.starts[-1][1]]


@pytest.mark.parametrize(
    ("installed", "flags", "lines"),
    [
        ([], ["--share"], ["install Tailscale", "install cloudflared"]),
        (["tailscale", "cloudflared"], ["--share", "--via", "tailscale"], ["sign in: tailscale up"]),
        (["tailscale"], ["--share", "--via", "cloudflare"], ["install cloudflared"]),
        (["cloudflared"], ["--via", "cloudflare"], ["needs --share"]),
    ],
)
def test_with_nothing_to_share_through_it_says_what_to_get(tmp_path, monkeypatch, installed, flags, lines):
    StandIns(tmp_path, monkeypatch, installed, tailscale="Stopped")
    done = cantina("serve", *flags, host="127.0.0.1", port=0, db=f"sqlite:///{tmp_path}/cantina.db")
    assert done.returncode == 1
    assert all(part in line for part, line in zip(lines, done.stderr.splitlines(), strict=True)), done.stderr


def test_where_a_link_works():
    hosts = {
        "this_machine": ["localhost:8000", "127.0.0.1", "[::1]:8000"],
        "this_network": ["192.168.1.20:8000", "10.0.0.2", "[fd00::2]", "169.254.3.4", "laptop", "Pi.local.", "nas.lan"],
        "temporary": ["some-words.trycloudflare.com"],
        "anywhere": ["games.example.org", "pub.tail1234.ts.net", "93.184.215.14:8000", "nottrycloudflare.com"],
    }
    for reach, each in hosts.items():
        assert [network.reach(f"http://{host}/r/x") for host in each] == [reach] * len(each)
