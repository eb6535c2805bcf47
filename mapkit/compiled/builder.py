"""Keeps a clone's build up to date: one compile at a time, and no second try of a failed one."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mapkit.compiled import CACHE, FINDER, ROOT, SWITCH, cached_builds, hash_of, load

_CACHE = Path(CACHE)
_LOCK = _CACHE / "lock"
# Its lines are the circumstances, the cause, and what the compiler printed.
_FAILURE = _CACHE / "failure.txt"
# It exists until the user has been told.
_UNTOLD = _CACHE / "failure.untold"
# One more than is needed, for going back and forth between two branches or two Pythons.
_BUILDS_KEPT = 2
_COMMAND = f"{'py' if sys.platform == 'win32' else 'python3'} start.py compile"
PROGRESS = "Compiling the engine, for faster games. This takes a minute or two, and is done once."


def build(again: bool = False, announce: Callable[[], object] = bool) -> bool:
    """Whether there is a build afterwards. `again` tries even what has failed before."""
    from mapkit.compiled.compiler import CompileError, compile_engine

    if load():
        return True
    announce()
    _CACHE.mkdir(exist_ok=True)
    with _locked():
        if load():
            return True
        if failure() and not again:
            return False
        circumstances = _circumstances()
        _UNTOLD.unlink(missing_ok=True)
        _FAILURE.unlink(missing_ok=True)
        _tidy()
        # Never an earlier one's folder: a compiler can outlive the process that started it.
        number = max([time.time_ns(), *(int(Path(old).name) + 1 for old in cached_builds())])
        work = _CACHE / f"work-{number}"
        try:
            work.mkdir()
            # In one step, so that a build is either whole or absent.
            _rename(compile_engine(work), _CACHE / str(number))
        except (CompileError, OSError) as error:
            _tidy()  # The disk may be full.
            log = error.log if isinstance(error, CompileError) else ""
            _UNTOLD.touch()
            _FAILURE.write_text(f"{circumstances}\n{error}\n{log}", "utf-8", "replace")
            return False
        finally:
            _tidy()
    return True


def failure() -> str | None:
    """Why compiling failed, unless something has changed since that could mend it."""
    with suppress(OSError, ValueError):
        circumstances, cause, *_ = _FAILURE.read_text(encoding="utf-8").split("\n")
        if circumstances == _circumstances():
            return cause
    return None


def news() -> str | None:
    """What to tell the user of a failure. Only the first process to ask gets it."""
    if _UNTOLD.exists() and (cause := failure()):
        with suppress(OSError):
            _UNTOLD.unlink()
            return f"{apology(cause)}\nDetails are in {_FAILURE}. To try again: {_COMMAND}"
    return None


def apology(cause: object) -> str:
    return f"The engine could not be compiled: {cause}. Games are the same, but slower."


def is_wanted() -> bool:
    """Whether this process should see to a build."""
    return os.environ.get(SWITCH) == "1" and not load() and not failure()


def build_and_wait(tell: Callable[[str], None], show_status: Callable[[str], None]) -> None:
    """Call it before the engine is imported. This process and its workers then run the build."""
    if os.environ.get(SWITCH) != "1" or FINDER.has_chosen:
        return
    if library := load():
        FINDER.choose(library)
        return
    if not failure():
        try:
            _CACHE.mkdir(exist_ok=True)
            _LOCK.open("ab").close()
        except OSError as error:
            tell(apology(f"cannot write to {CACHE} ({error.strerror})"))
            return
        tell(PROGRESS)
        began, process = time.monotonic(), _spawn(background=False)
        try:
            while process.poll() is None:
                show_status(f"Compiling: {time.monotonic() - began:.0f} s")
                time.sleep(0.1)
        finally:
            show_status("")
    if message := news():
        tell(message)


def build_in_background() -> subprocess.Popen[bytes] | None:
    """The process outlives this one. Workers that start after it has ended run the build."""
    with suppress(OSError):
        if is_wanted():
            return _spawn(background=True)
    return None


def _spawn(background: bool) -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32" and background:
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        [sys.executable, "-m", "mapkit.compiled", "--background" if background else "--quiet"],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL if background else None,
        creationflags=flags,
        # Out of reach of Ctrl+C. Not a new session, which Linux would give a full share of the CPU.
        process_group=0 if background and sys.platform != "win32" else None,
    )


def _circumstances() -> str:
    from importlib.util import find_spec

    from mapkit.compiled.compiler import engine_sources, has_python_headers

    tools = [bool(find_spec(name)) for name in ("mypyc", "ziglang")]
    files = hash_of([*engine_sources(), "pyproject.toml"])
    return f"{files} {sys.hexversion} {has_python_headers()} {tools}"


def _tidy() -> None:
    """Windows keeps a library that is in use. It goes at a later compile."""
    for folder in (*_CACHE.glob("work-*"), *map(Path, cached_builds()[_BUILDS_KEPT:])):
        shutil.rmtree(folder, ignore_errors=True)


def _rename(folder: Path, target: Path) -> None:
    # On Windows, a virus scanner may still be reading the new library.
    for _ in range(20):
        with suppress(PermissionError):
            folder.rename(target)
            return
        time.sleep(0.5)
    folder.rename(target)


@contextmanager
def _locked() -> Iterator[None]:
    """The system gives the lock up when its holder ends, however it ends."""
    with _LOCK.open("ab") as lock:
        while True:
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                time.sleep(0.1)
                continue
            except OSError:
                pass  # Some network drives have no locks. Go on without one.
            break
        yield
