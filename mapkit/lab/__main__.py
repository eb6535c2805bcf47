"""Serves one window through the standard input and output, and ends when the input does."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from mapkit.lab.protocol import HEADER, Crash, News, Request, packed
from mapkit.lab.session import Session
from mapkit.playtest.workers import core_count
from mapkit.playtest.workers.pool import Pool

# A third of an ordinary program's share. With less, a busy machine would starve the lab.
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
# Windows' own numbers for the standard input and output.
_WINDOWS_HANDLES = {0: -10, 1: -11}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    requests, answers = _take_pipes()

    def send(news: News) -> None:
        answers.write(packed(news))
        answers.flush()

    inbox: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    try:
        with Pool(core_count()) as pool:
            Session(pool, inbox, send).serve()
    except Exception:
        with suppress(OSError):
            send(Crash(traceback.format_exc()))
    # Python would wait for the thread that is reading.
    os._exit(1)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Workers must not inherit them, and a stray print must not get among the answers."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor, standard_handle in _WINDOWS_HANDLES.items():
        os.dup2(nowhere, descriptor)
        if sys.platform == "win32":
            import ctypes
            import msvcrt

            # Under pythonw, dup2 leaves Windows with the handle that it has just closed.
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
            ctypes.WinDLL("kernel32").SetStdHandle(standard_handle, handle)
    return pipes


def _listen(requests: BinaryIO, inbox: SimpleQueue[Request]) -> None:
    try:
        while True:
            (size,) = HEADER.unpack(requests.read(HEADER.size))
            inbox.put(pickle.loads(requests.read(size)))
    finally:
        # The window has gone. The workers end with this process.
        os._exit(0)


def _give_way() -> None:
    """To the window, and to every other program. The workers inherit this."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.WinDLL("kernel32").SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


if __name__ == "__main__":
    main()
