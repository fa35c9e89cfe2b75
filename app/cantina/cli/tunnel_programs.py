"""The programs that give this machine a public HTTPS address: how to run each, and how to read what it prints."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from enum import StrEnum

from cantina.cli.common import fail

_STATUS_SECONDS = 10


class Via(StrEnum):
    TAILSCALE = "tailscale"
    CLOUDFLARE = "cloudflare"


@dataclass(frozen=True, slots=True)
class TunnelProgram:
    name: str
    arguments: tuple[str, ...]
    """The local address to forward to follows them."""
    address: re.Pattern[str]
    """Finds the public address in a line, as its first group."""
    notable: re.Pattern[str]
    """Finds what the server's owner should read. The rest is noise, or holds rooms' links."""
    expired: re.Pattern[str] | None = None
    """Finds a line which means that the address is gone, though the program runs on."""


TAILSCALE = TunnelProgram(
    "tailscale",
    # Without --bg, the funnel lasts only as long as the process.
    ("funnel",),
    address=re.compile(r"^(https://[\w.:-]+)/?$"),
    # Above all the link that allows Funnel, which it waits for somebody to open.
    notable=re.compile(r"^(?!Available on the internet|\|--|Press Ctrl\+C).+"),
)
CLOUDFLARED = TunnelProgram(
    "cloudflared",
    # It would otherwise download its own updates, and follow its owner's config.yml in place of --url.
    ("tunnel", "--no-autoupdate", "--config", os.devnull, "--url"),
    # Only the one in a box: its terms and its errors name other addresses.
    address=re.compile(r"\|\s+(https://[\w.:-]+)\s+\|"),
    notable=re.compile(r"Failed to dial a quic connection|Unable to establish connection with Cloudflare edge"),
    expired=re.compile(r"Unauthorized: Tunnel not found"),
)

_INSTALL_CLOUDFLARED = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}.get(sys.platform, "https://pkg.cloudflare.com has packages for Linux")
_INSTALL_TAILSCALE = "https://tailscale.com/download/" + {"darwin": "mac", "win32": "windows"}.get(
    sys.platform, "linux"
)


def usable_programs(via: Via | None) -> list[TunnelProgram]:
    """The better first. With none, it fails with a line on how to get each."""
    usable, advice = [], []
    if via != Via.CLOUDFLARE:
        if not shutil.which(TAILSCALE.name):
            advice.append(f"To share at an address that lasts, install Tailscale and sign in: {_INSTALL_TAILSCALE}")
        elif not _tailscale_is_signed_in():
            advice.append("To share at an address that lasts, start Tailscale and sign in: tailscale up")
        else:
            usable.append(TAILSCALE)
    if via != Via.TAILSCALE:
        if shutil.which(CLOUDFLARED.name):
            usable.append(CLOUDFLARED)
        else:
            advice.append(f"To share with no account, install cloudflared: {_INSTALL_CLOUDFLARED}")
    return usable or fail("\n".join(advice))


def _tailscale_is_signed_in() -> bool:
    try:
        status = subprocess.run([TAILSCALE.name, "status", "--json"], capture_output=True, timeout=_STATUS_SECONDS)
        return bool(json.loads(status.stdout)["BackendState"] == "Running")
    except (OSError, subprocess.TimeoutExpired, ValueError, KeyError):
        return False
