"""Taking a phone's signal away."""

import re


def lose_signal(phone):
    phone.sees("Saved")
    phone.context.set_offline(True)
    phone.sees("No signal")


def reload_with_no_socket(phone, path=None):
    """The page, or the one at `path`, gets through, and its socket does not. Gives the way to let that through."""
    blocked = [True]
    phone.page.route_web_socket(
        re.compile("/ws/"), lambda socket: socket.close() if blocked else socket.connect_to_server()
    )
    address = path or phone.page.url
    phone.page.goto("about:blank")
    phone.context.set_offline(False)
    phone.open(address)
    return blocked.clear
