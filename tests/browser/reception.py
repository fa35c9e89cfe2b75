"""A phone's signal, which a test can make fail in the ways that real ones do."""

import json
import re


class Signal:
    """Stands between a phone and the server's socket. Make it before the phone opens a page."""

    def __init__(self, phone):
        self.sent = []
        self.on_send = lambda message, socket: True
        """Called with each message from the phone, which goes on only if it gives true."""
        self._live = set()
        self._page = phone.page
        phone.page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, socket):
        server = self._server = socket.connect_to_server()
        self._live.add(socket)

        def upwards(text):
            self.sent.append(json.loads(text))
            if socket in self._live and self.on_send(self.sent[-1], socket):
                server.send(text)

        socket.on_message(upwards)
        server.on_message(lambda text: socket.send(text) if socket in self._live else None)

    def let_through(self, message):
        """One that `on_send` held back."""
        self._server.send(json.dumps(message))

    def die_silently(self):
        """The present socket carries nothing more, and neither end is told."""
        self._live.clear()

    def wake(self):
        self._page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def moves(self):
        return [message for message in self.sent if message["type"] == "act"]
