"""The server among proxies, containers and terminals."""

import os
import pty
import re
import socket
import subprocess
import sys
from urllib.parse import unquote

import httpx
import pytest
import segno

from cantina.cli.announce import announce
from cantina.cli.serve import KEEP_ALIVE_SECONDS
from cantina.core import network
from cantina.core.settings import Settings
from cantina.web.links import qr_image
from cantina.web.rendering import printed_qr
from tests.serving import PATIENCE, environment, free_port

PUBLIC = "https://games.example.org"
WHITE_ON_BLACK = "\x1b[38;5;231m\x1b[48;5;16m"


@pytest.fixture(scope="module")
def on_a_terminal(tmp_path_factory):
    """`cantina serve --host ::`. Gives its port, and what it printed."""
    port, (ours, theirs), printed = free_port(), pty.openpty(), b""
    db = f"sqlite:///{tmp_path_factory.mktemp('terminal')}/cantina.db"
    env = environment(db=db, public_url=PUBLIC, trusted_proxies=" 127.0.0.0/8, 10.1.2.3,")
    host = "::" if socket.has_dualstack_ipv6() else "127.0.0.1"
    command = [sys.executable, "-m", "cantina", "serve", "--host", host, "--port", str(port)]
    with subprocess.Popen(command, env=env, stdout=theirs) as process:
        os.close(theirs)
        try:
            while b"Ctrl-C" not in printed:
                printed += os.read(ours, 65536)
            yield port, printed.decode()
        finally:
            process.terminate()
    os.close(ours)


def test_on_every_ipv6_network_it_serves_ipv4_too_and_knows_its_proxy_there(on_a_terminal):
    url, body = f"http://127.0.0.1:{on_a_terminal[0]}/api/rooms", {"game": "mexico", "name": "Ana"}
    response = httpx.post(url, json=body, headers={"X-Forwarded-Proto": "https"}, trust_env=False, timeout=PATIENCE)
    assert "Secure" in response.headers["set-cookie"]


def test_the_terminals_qr_code_is_dark_on_light_in_any_theme(on_a_terminal):
    lines = re.findall(f"{re.escape(WHITE_ON_BLACK)}([ ▀▄█]+)", on_a_terminal[1])
    dark = [[block not in lit for block in line] for line in lines for lit in ("▀█", "▄█")]
    wanted = [list(map(bool, row)) for row in segno.make(PUBLIC, micro=False).matrix_iter(border=4)]
    assert dark[: len(wanted)] == wanted


@pytest.mark.parametrize("draw", [qr_image, printed_qr])
def test_a_qr_code_has_a_margin_of_four_squares(draw):
    # A code's first stroke is the top of its corner mark, seven squares long.
    assert "M4 4.5h7" in unquote(draw(PUBLIC))


def test_an_idle_connection_outlasts_a_proxys(server):
    """No test can move uvicorn's clock, so this waits out only its default, of five seconds."""
    assert KEEP_ALIVE_SECONDS > 120
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert line.recv(65536).endswith(b"\r\n\r\n")
        line.settimeout(5.5)
        with pytest.raises(TimeoutError):
            line.recv(1)


def test_kubernetes_own_variable_is_not_taken_for_a_port(monkeypatch):
    monkeypatch.setenv("CANTINA_PORT", "tcp://10.96.0.7:80")
    assert (Settings().port, Settings(port=9000).port) == (8000, 9000)


def test_a_container_does_not_offer_its_own_address(monkeypatch, capsys):
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "set")
    assert network.reachable_host("0.0.0.0") is None
    announce(Settings(host="0.0.0.0"), 8000, "a file")
    printed = capsys.readouterr().out
    assert ("http://localhost:8000" in printed, "Set CANTINA_PUBLIC_URL" in printed, "█" in printed) == (
        True,
        True,
        False,
    )
