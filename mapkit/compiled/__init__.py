"""Imports the engine from its compiled library, if that was made from the sources as they are now.

A build is a folder with the library and a manifest, which names every source that went into it.
Nothing stands beside the `.py` files, so whatever goes wrong with a build, Python finds those.
A process chooses once, when it first imports a part of the engine: compiled modules call each other
directly, and cannot be mixed with uncompiled ones.
"""

# Every start of Mapkit imports this file, and pathlib is slow to import.
# ruff: noqa: PTH100, PTH118, PTH120, PTH123, PTH202, PTH208

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import module_from_spec, source_hash, spec_from_file_location
from types import ModuleType

from mapkit.compiled.modules import is_listed

# "0" runs the sources. "1", which start.py sets, makes a build if there is none.
SWITCH = "MAPKIT_COMPILE"
_HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(os.path.dirname(_HERE))
# Where a wheel has its build, and where a clone has its builds.
SHIPPED = os.path.join(_HERE, "built")
CACHE = os.path.join(ROOT, ".engine_cache")
MANIFEST = "manifest.txt"
# mypyc names a library after its group of modules.
GROUP = "mapkit_engine"
LIBRARY = f"{GROUP}__mypyc"
# The suffix names the Python's version and the platform.
LIBRARY_FILE = LIBRARY + EXTENSION_SUFFIXES[0]


def is_switched_off() -> bool:
    return os.environ.get(SWITCH) == "0"


def is_compiled() -> bool:
    """Whether this process runs the compiled engine. Asking settles it."""
    return FINDER.library() is not None


def hash_of(sources: Iterable[str], root: str = ROOT) -> str:
    """By their contents, since an edit can leave a file's time and size as they were."""
    hashes = []
    for name in sources:
        with open(os.path.join(root, name), "rb", buffering=0) as file:
            hashes.append(source_hash(file.read()))
    return source_hash(b"".join(hashes)).hex()


def stamp_of(build: str, sources: Iterable[str], root: str = ROOT) -> str:
    """The manifest's first line. A library that was cut short would crash Python as it loads."""
    size = os.path.getsize(os.path.join(build, LIBRARY_FILE))
    return f"{size} {hash_of(sources, root)}"


def cached_builds() -> list[str]:
    """The newest first."""
    try:
        names = [name for name in os.listdir(CACHE) if name.isdigit()]
    except OSError:
        return []
    return [os.path.join(CACHE, name) for name in sorted(names, key=int, reverse=True)]


def load(builds: Iterable[str] | None = None) -> ModuleType | None:
    """The library of the first build that is up to date. None of the engine runs yet."""
    for build in (SHIPPED, *cached_builds()) if builds is None else builds:
        with suppress(OSError, ValueError, ImportError):
            with open(os.path.join(build, MANIFEST), encoding="utf-8") as manifest:
                stamp, *sources = manifest.read().splitlines()
            spec = spec_from_file_location(LIBRARY, os.path.join(build, LIBRARY_FILE))
            if spec and stamp == stamp_of(build, sources):
                library = sys.modules[LIBRARY] = module_from_spec(spec)
                return library
    return None


class Finder:
    """Both the finder and the loader, in the terms of `importlib`."""

    def __init__(self) -> None:
        self.has_chosen = False
        self._library: ModuleType | None = None

    def choose(self, library: ModuleType | None) -> None:
        self.has_chosen, self._library = True, library

    def library(self) -> ModuleType | None:
        if not self.has_chosen:
            self.choose(None if is_switched_off() else load())
        return self._library

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if is_listed(name) and (library := self.library()) and hasattr(library, _starter(name)):
            return ModuleSpec(name, self, origin=library.__file__)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        assert self._library
        module: ModuleType = self._library.start(getattr(self._library, _starter(spec.name)))
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Creating it has run it."""


def _starter(module: str) -> str:
    """mypyc's name for the C function that creates a module and runs its body."""
    return "init_" + module.replace("___", "___3_").replace(".", "___")


FINDER = Finder()
