"""Caddy, with the Caddyfile as it is shipped, serving HTTPS on loopback under a certificate made for the test."""

import base64
import hashlib
import os
import subprocess

from tests.browser.phones import HOST
from tests.services import Service, listening, program
from tests.serving import ROOT, eventually, free_port


class Https(Service):
    def __init__(self, server, folder):
        self.server, self.folder, self.port = server, folder, free_port()
        self.origin = f"https://{HOST}:{self.port}"
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
        self._openssl(f"req -x509 {key} -out cert.pem -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}")

    def _openssl(self, arguments):
        command = [program("openssl", package="openssl"), *arguments.split()]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout

    @property
    def trust(self):
        """The flag that has Chromium accept this certificate, and no other."""
        digest = hashlib.sha256(self._openssl("pkey -in key.pem -pubout -outform der")).digest()
        return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"

    def start(self):
        config = (ROOT / "Caddyfile").read_text()
        config = config.replace("admin off", "admin off\n\tauto_https off\n\tdefault_bind 127.0.0.1")
        config = config.replace("respond /", "tls cert.pem key.pem\n\trespond /")
        (self.folder / "Caddyfile").write_text(config)
        places = {"CANTINA_SITE": self.origin, "CANTINA_UPSTREAMS": f"127.0.0.1:{self.server.port}"}
        env = os.environ | places | {"HOME": self.folder, "NO_PROXY": "*"}
        command = [program("caddy", package="caddy"), "run"]
        self.process = subprocess.Popen(command, cwd=self.folder, env=env, stderr=subprocess.DEVNULL)
        eventually(lambda: listening(self.port))
