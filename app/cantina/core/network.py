"""The address at which other people's phones reach this machine."""

import ipaddress
import os
import socket
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

EVERY_NETWORK = ("0.0.0.0", "::")

Reach = Literal["this_machine", "this_network", "temporary", "anywhere"]
"""Where a link works. A temporary one works anywhere, until the server stops."""

_HOME_NETWORK_DOMAINS = (".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")
_CONTAINER_MARKERS = (Path("/.dockerenv"), Path("/run/.containerenv"))


def in_container() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(marker.exists() for marker in _CONTAINER_MARKERS)


def is_local_only(host: str) -> bool:
    """Whether an address with this host would work on no other machine."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def reach(link: str) -> Reach:
    host = (urlsplit(link).hostname or "").rstrip(".")
    if is_local_only(host):
        return "this_machine"
    if host.endswith(".trycloudflare.com"):
        return "temporary"
    try:
        is_public = ipaddress.ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(_HOME_NETWORK_DOMAINS)
    return "anywhere" if is_public else "this_network"


def reachable_host(listening_on: str) -> str | None:
    """`None` if the server cannot be reached from elsewhere, or is in a container, whose own address is no use."""
    if not is_local_only(listening_on):
        return listening_on
    if listening_on not in EVERY_NETWORK or in_container():
        return None
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Nothing is sent: this only asks which interface leads out. The address is one kept for examples.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return _host_by_name()
        return str(probe.getsockname()[0])


def _host_by_name() -> str | None:
    try:
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return None
    return next((address for address in addresses if not is_local_only(address)), None)


def http_address(host: str, port: int | None, scheme: str = "http") -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def in_both_families(networks: str) -> str:
    """A socket that listens on `::` sees an IPv4 peer under an IPv6 address.

    >>> in_both_families("10.0.0.0/8,::1")
    '10.0.0.0/8,::1,::ffff:10.0.0.0/104'
    """
    old = [ipaddress.IPv4Network(each) for each in networks.split(",") if "." in each and ":" not in each]
    return ",".join([networks, *(f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in old)])
