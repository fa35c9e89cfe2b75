"""Frees what sleeping streams and closed sockets held."""

import ctypes
import gc
import sys


def give_back() -> None:
    # A stream and its subscribers hold each other, and a quiet server would never get round to them.
    gc.collect()
    # glibc keeps freed memory until it is asked. Other C libraries have no such call.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
