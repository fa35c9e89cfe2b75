"""PostgreSQL, PgBouncer and Redis of the tests' own, on free loopback ports."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.serving import PATIENCE, eventually, free_port


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(*names, package, folders=()):
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if found is None:
        pytest.skip(f"{names[0]} is not installed. On Debian or Ubuntu: apt-get install {package}")
    return Path(found).resolve()


class Service:
    stop_signal = signal.SIGKILL

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
        self.process.wait(PATIENCE)


class Postgres(Service):
    stop_signal = signal.SIGQUIT
    """Its immediate shutdown: as good as a crash."""

    def __init__(self):
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = program("initdb", package="postgresql", folders=folders).parent
        self.folder = Path(tempfile.mkdtemp(prefix="cantina-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self._databases = itertools.count()
        self._run("initdb", "--no-sync", "--auth=trust", "--username=cantina", "--encoding=UTF8", "--no-locale", "data")

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, name, *arguments, check=True):
        command = [self.bin / name, *arguments]
        return subprocess.run(command, user=self.user, cwd=self.folder, check=check, capture_output=True)

    def ask(self, url, statement):
        return self._run("psql", "--tuples-only", "--no-align", "--command", statement, url).stdout.decode().strip()

    def serve_tls(self):
        """Gives the file of its new certificate, which is for 127.0.0.1 and signed by itself."""
        subject = "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"
        key = "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "server.key"
        command = [program("openssl", package="openssl"), "req", "-x509", *key, *subject, "-out", "server.crt"]
        subprocess.run(command, user=self.user, cwd=self.folder / "data", check=True, capture_output=True)
        url = self.new_database()
        self.ask(url, "alter system set ssl = on")
        self.ask(url, "select pg_reload_conf()")
        eventually(lambda: self.ask(url, "show ssl") == "on")
        return self.folder / "data" / "server.crt"

    def start(self):
        command = [self.bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen(command, user=self.user, cwd=self.folder, stderr=subprocess.DEVNULL)
        eventually(lambda: self._run("pg_isready", *self._address(), check=False).returncode == 0)

    def _address(self):
        return "--host=127.0.0.1", f"--port={self.port}", "--username=cantina"

    def new_database(self):
        name = f"cantina{next(self._databases)}"
        self._run("createdb", *self._address(), name)
        return f"postgresql://cantina@127.0.0.1:{self.port}/{name}"


class PgBouncer(Service):
    """In transaction mode, with fewer connections to PostgreSQL than one server opens to it."""

    def __init__(self, postgres):
        self.program = program("pgbouncer", package="pgbouncer", folders=["/usr/sbin"])
        self.postgres, self.port = postgres, free_port()

    def start(self):
        settings = self.postgres.folder / f"pgbouncer-{self.port}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=cantina\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        self.process = subprocess.Popen([self.program, settings], user=self.postgres.user, stderr=subprocess.DEVNULL)
        eventually(lambda: listening(self.port))

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")


class Redis(Service):
    def __init__(self):
        self.program = shutil.which("valkey-server") or shutil.which("redis-server")
        if self.program is None:
            pytest.skip("Neither Valkey nor Redis is installed. On Debian or Ubuntu: apt-get install redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(lambda: listening(self.port))
