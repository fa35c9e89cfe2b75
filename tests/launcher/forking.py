"""Starts Cantina's processes by forking one that has imported it already, which saves most of each start.

`Forked` is the test's end. The other end is this module, run as a program.
"""

import contextlib
import json
import os
import runpy
import socket
import subprocess
import sys
import threading
from functools import cache
from multiprocessing.connection import wait

_LONGEST_REQUEST = 1 << 17
PASSED = 100
"""The number that a passed descriptor has in the new process."""
_lock = threading.Lock()


@cache
def _parent(python_path):
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command, env = [sys.executable, "-m", __name__], os.environ | {"PYTHONPATH": python_path}
        return ours, subprocess.Popen(command, env=env, stdin=theirs, stdout=subprocess.DEVNULL)


class Forked:
    """`python -m MODULE ARGUMENTS…`, with as much of `Popen` as the tests use."""

    def __init__(self, module, arguments, env, stdout, stderr, passed=None):
        self.returncode = None
        self._reports, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        request = json.dumps([module, [str(each) for each in arguments], env, os.getcwd()]).encode()  # noqa: PTH109
        with theirs, _lock:
            files = [file.fileno() for file in (theirs, stdout, stderr, passed) if file]
            socket.send_fds(_parent(env["PYTHONPATH"])[0], [request], files)
        self.pid = int(self._reports.recv(32))

    def poll(self, timeout=0):
        if self.returncode is None and wait([self._reports], timeout):
            with self._reports:
                self.returncode = int(self._reports.recv(32))
        return self.returncode

    def wait(self, timeout):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(str(self.pid), timeout)
        return self.returncode

    def send_signal(self, signal):
        if self.poll() is None:
            os.kill(self.pid, signal)


def _fork_on_request():
    """Returns only in a new process, with what it is to run. The parent ends when the tests do."""
    requests, children = socket.socket(fileno=0), {}
    while True:
        for ready in wait([requests, *children]):
            if ready is not requests:
                pid, reports = children.pop(ready)
                with contextlib.suppress(ConnectionError):
                    os.write(reports, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
                os.close(reports)
                os.close(ready)
                continue
            request, files, *_ = socket.recv_fds(requests, _LONGEST_REQUEST, 4)
            if not request:
                sys.exit()
            reports, *files = files
            if pid := os.fork():
                children[os.pidfd_open(pid)] = pid, reports
                os.write(reports, b"%d" % pid)
                for file in files:
                    os.close(file)
            else:
                requests.detach()
                for file, number in zip([os.open(os.devnull, os.O_RDONLY), *files], (0, 1, 2, PASSED), strict=False):
                    os.dup2(file, number, inheritable=number != PASSED)
                os.closerange(3, PASSED)
                return json.loads(request)


if __name__ == "__main__":
    import cantina.cli  # noqa: F401
    from cantina.core.languages import Languages
    from cantina.web.rendering import warm_up

    warm_up(Languages())
    module, sys.argv[1:], environment, folder = _fork_on_request()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    runpy.run_module(module, run_name="__main__", alter_sys=True)
