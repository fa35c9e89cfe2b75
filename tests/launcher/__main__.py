"""`python -m tests.launcher FD`. The test holds the other end of that pipe, which has no address to connect to."""

import asyncio
import pickle
import sys
import threading
from multiprocessing.connection import Connection

from cantina.cli.common import read_settings
from cantina.cli.serve import run_server

pipe = Connection(int(sys.argv[1]))
parts = pipe.recv()


async def obey(part, method, arguments):
    return await getattr(parts[part], method)(*arguments) if part else pickle.dumps(parts)


def listen():
    while True:
        try:
            request = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            pipe.send(asyncio.run_coroutine_threadsafe(obey(*request), parts["clock"].loop.result()).result())
        except Exception as error:
            pipe.send(error)


threading.Thread(target=listen, daemon=True).start()
run_server(read_settings(), parts["clock"], parts["chance"])
