"""A real server in a process of its own, and clients that talk to it as phones and programs do."""

import itertools
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.launcher.control import ChanceControl, ClockControl, Control
from tests.launcher.forking import PASSED, Forked

ROOT = Path(__file__).parent.parent
PATIENCE = 60
QUICK = {"bot_delay": "0", "take_back_seconds": "0", "rate_limits": "off"}

_ids = itertools.count()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=PATIENCE):
    """Wait until `check` gives something true, and give that."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


def environment(**settings):
    env = {name: value for name, value in os.environ.items() if not name.startswith("CANTINA_")}
    env["PYTHONPATH"] = os.pathsep.join([str(ROOT / "app"), str(ROOT / "engine"), str(ROOT)])
    return env | {f"CANTINA_{name.upper()}": str(value) for name, value in settings.items()}


def cantina(*arguments, **settings):
    """Run a command to its end."""
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        code = Forked("cantina", arguments, environment(**settings), stdout, stderr).wait(5 * PATIENCE)
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(arguments, code, stdout.read(), stderr.read())


class Server:
    """Keyword arguments are settings. It must log no traceback.

    Its luck is seeded, and `chance` and `clock` control it. With `controlled=False` it is `cantina serve` itself.
    """

    def __init__(self, folder, db=None, controlled=True, **settings):
        self._control = Control() if controlled else None
        if controlled:
            self.chance, self.clock = ChanceControl(self._control), ClockControl(self._control)
        self.file = Path(folder) / "cantina.db"
        self.db = db or f"sqlite:///{self.file}"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = QUICK | settings
        self.log_file = Path(folder) / f"server-{self.port}.log"
        self.process = None
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8") if self.log_file.exists() else ""

    def start(self):
        starts = self.log.count("Stop with Ctrl-C")
        if self._control:
            self._control.close()
            env = environment(db=self.db, **self.settings | {"host": "127.0.0.1", "port": self.port})
            with self._control.open() as pipe, self.log_file.open("a") as log:
                self.process = Forked("tests.launcher", [PASSED], env, log, log, pipe)
            self._control.hand_over()
        else:
            self._spawn("cantina", "serve", "--host", "127.0.0.1", "--port", self.port)
        eventually(lambda: self.log.count("Stop with Ctrl-C") > starts or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        if self._control:
            self._control.started()
        return self

    def _spawn(self, *arguments):
        command, env = [sys.executable, "-m", *map(str, arguments)], environment(db=self.db, **self.settings)
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log)

    def stop(self, how=signal.SIGTERM):
        if self._control:
            self._control.close()
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        self.start()

    def request(self, method, path, token=None, headers=None, **arguments):
        """Keeps no cookie, so that a request with no token is a new device's."""
        self.http.cookies.clear()
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, headers=bearer | (headers or {}), **arguments)

    def get(self, path, token=None, **arguments):
        return self.request("GET", path, token, **arguments)

    def post(self, path, body=None, token=None, **arguments):
        return self.request("POST", path, token, json=body, **arguments)

    def created(self, path, body, token=None):
        response = self.post(path, body, token)
        assert response.status_code == 201, response.text
        return response.json()

    def open_room(self, game="mexico", names=("Ana", "Luis", "Marta"), **body):
        """Gives the room's id, and a token for each name. The first is host."""
        opened = self.created("/api/rooms", {"game": game, "name": names[0], **body})
        joined = [self.created(f"/api/rooms/{opened['room']}/seats", {"name": name}) for name in names[1:]]
        return opened["room"], [each["token"] for each in [opened, *joined]]

    def connect(self, stream, token=None):
        """`stream` is a room's id, or such as `club/ID`."""
        return Client(self, stream, token)

    def table(self, game="mexico", names=("Ana", "Luis", "Marta"), start=True, **body):
        room, tokens = self.open_room(game, names, **body)
        table = Table(self.connect(room, token) for token in tokens)
        if start:
            table[0].room("start")
        return table.sync()


class Client:
    """One socket. `frame` is the last state that it has read, and `heard` all that it has."""

    def __init__(self, server, stream, token=None):
        self.server, self.stream, self.token = server, stream, token
        self.heard = []
        self.frame = None
        self.open()

    def open(self):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"ws://127.0.0.1:{self.server.port}/ws/{self.stream}"
        options = {"open_timeout": PATIENCE, "close_timeout": 1, "max_queue": None, "proxy": None}
        self.socket = connect(address, additional_headers=headers, **options).__enter__()
        self.first = self.read()

    def close(self):
        self.socket.close()

    def reconnect(self):
        self.close()
        self.open()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def read(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(frame)
        if frame["type"] == "state":
            self.frame = frame
        return frame

    def until(self, check):
        """Read until the latest state passes `check`."""
        while not (self.frame and check(self.frame)):
            self.read()
        return self.frame

    def answer(self, message_id):
        while True:
            frame = self.read()
            if message_id in (frame.get("ack"), frame.get("id")):
                return frame

    def ask(self, message):
        """Send a message, under a new id unless it has one, and give its acknowledgement, answer or error."""
        message = {"id": f"m{next(_ids)}", **message}
        self.send(message)
        return self.answer(message["id"])

    def sync(self):
        """Read all that the server has sent so far."""
        self.send({"type": "ping"})
        while self.read()["type"] != "pong":
            pass
        return self.frame

    def try_act(self, action, **fields):
        return self.ask({"type": "act", "turn": self.frame["turn"], "action": action, **fields})

    def try_room(self, kind, **fields):
        return self.ask({"type": "room", "action": {"type": kind, **fields}})

    def act(self, action, **fields):
        return accepted(self.try_act(action, **fields))

    def room(self, kind, **fields):
        return accepted(self.try_room(kind, **fields))


def accepted(frame):
    assert frame["type"] == "state", frame
    return frame


def refused(frame, code):
    assert (frame["type"], frame.get("code")) == ("error", code), frame
    return frame["message"]


class Table(list):
    """The clients of one room."""

    @property
    def room(self):
        return self[0].stream

    @property
    def frame(self):
        return self[0].frame

    def sync(self):
        seq = max(client.sync()["seq"] for client in self)
        for client in self:
            client.until(lambda frame: frame["seq"] >= seq)
        return self

    def mover(self):
        return next(client for client in self if client.frame["legal"])

    def move(self):
        """Play the coach's move if the room has one, else the first legal one."""
        mover = self.mover()
        hinted = mover.frame["room"]["coach"] and mover.ask({"type": "hint"})["action"]
        seq = mover.act(hinted or mover.frame["legal"][0])["seq"]
        for client in self:
            client.until(lambda frame: frame["seq"] >= seq)

    def play_until(self, check):
        while not check(self.frame):
            self.move()
        return self.frame

    def play_out(self):
        return self.play_until(lambda frame: frame["room"]["phase"] == "over")
