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


def _print_qr(address: str) -> None:
    """Its blocks are the light squares, so it sets both colours: in a light theme it would be a negative."""
    drawn = io.StringIO()
    segno.make(address, micro=False).terminal(drawn, compact=True)
    with contextlib.suppress(UnicodeEncodeError):
        for line in drawn.getvalue().splitlines():
            typer.secho(line, fg=_WHITE, bg=_BLACK)
