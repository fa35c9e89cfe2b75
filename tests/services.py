"""PostgreSQL and Redis of the tests' own, on free loopback ports."""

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
