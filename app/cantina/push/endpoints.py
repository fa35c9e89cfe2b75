"""Where notices may go. A device names the address, so any other would let it aim the server at any host."""

import re

from cantina.core import network

BROWSERS_SERVICES = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)

# Stricter than any library's parser, so that none of them can find another host in it.
_ENDPOINT = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/[!-\[\]-~]*")
_LAST_PORT = 65535


def is_push_service(endpoint: str, named_hosts: str | None) -> bool:
    """`named_hosts` is the setting that takes the place of the browsers' own. One with no port may use any."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return False
    scheme, host, port = found.groups()
    if (scheme == "http" and not network.is_local_only(host)) or int(port or 0) > _LAST_PORT:
        return False
    if named_hosts is None:
        return port in (None, "443") and any(_matches(host, each) for each in BROWSERS_SERVICES)
    spellings = host, f"{host}:{port or (443 if scheme == 'https' else 80)}"
    return any(_matches(spelling, each) for spelling in spellings for each in named_hosts.split(","))


def _matches(host: str, entry: str) -> bool:
    return host.endswith(entry[1:]) if entry.startswith("*.") else host == entry
