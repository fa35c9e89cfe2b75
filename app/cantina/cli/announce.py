"""What `cantina serve` prints once it is open."""

import contextlib
import io

import segno
import typer

from cantina.core import network
from cantina.core.settings import Settings

# From the part of the palette that no theme changes.
_WHITE, _BLACK = 231, 16


def announce(settings: Settings, port: int, database: str) -> None:
    everywhere = settings.host in network.EVERY_NETWORK
    reachable = None if settings.public_url else network.reachable_host(settings.host)
    address = settings.public_url or network.http_address(
        reachable or ("localhost" if everywhere else settings.host), port
    )
    print(f"Cantina is open at {address}")
    if settings.public_url or reachable:
        _print_qr(address)
        print("Scan the code to join." if settings.public_url else "Phones on the same network can scan the code.")
    elif everywhere and network.in_container():
        print("In a container it cannot know its address. Set CANTINA_PUBLIC_URL, or open it by its host's address.")
    else:
        print("Only this machine can reach it.")
    print(f"Games are kept in {database}. Stop with Ctrl-C.", flush=True)


def announce_before_tunnel(settings: Settings, port: int, database: str) -> None:
    """With no QR code, so that the only one to scan is the tunnel's."""
    if reachable := network.reachable_host(settings.host):
        print(f"Phones on the same network can play at {network.http_address(reachable, port)}")
    print(f"Games are kept in {database}. Stop with Ctrl-C.")
    print("Asking for a public address.", flush=True)


def announce_tunnel(address: str, previous: str | None, program: str) -> None:
    if address == previous:
        print(f"Cantina is open again at {address}", flush=True)
        return
    if previous:
        print(f"Links to {previous} no longer work. Send the players the new address.")
    print(f"Cantina is open at {address}")
    _print_qr(address)
    lasts = "It changes when the server stops" if network.reach(address) == "temporary" else "It is the same each time"
    print(f"Anyone can join at this address, through {program}. {lasts}, and may take a moment to work.", flush=True)


def _print_qr(address: str) -> None:
    """Its blocks are the light squares, so it sets both colours: in a light theme it would be a negative."""
    drawn = io.StringIO()
    segno.make(address, micro=False).terminal(drawn, compact=True)
    with contextlib.suppress(UnicodeEncodeError):
        for line in drawn.getvalue().splitlines():
            typer.secho(line, fg=_WHITE, bg=_BLACK)
