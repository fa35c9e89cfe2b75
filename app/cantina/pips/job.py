"""What the worker process runs for each photo. The server imports this, so it loads no imaging library until called."""

import os
import signal
import sys

from cantina.pips.reading import Reading

MOST_CPU_SECONDS = 10
_NICENESS = 10  # moves and bots go first


def read_in_worker(data: bytes, highest: int, engine: int | None) -> Reading:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, max(_NICENESS, os.getpriority(os.PRIO_PROCESS, 0)))
        signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)  # a file made to decode slowly ends this process
    from cantina.pips.photo import check

    check(data)  # a refusal need not wait for OpenCV to load
    from cantina.pips.reader import read

    return read(data, highest, engine)
