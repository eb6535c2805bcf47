"""Tells one Mapkit from another, which a version number cannot."""

import hashlib
from functools import cache
from pathlib import Path

from mapkit.formats.shipped import DECKS
from mapkit.version import __version__

_PACKAGE = Path(__file__).resolve().parents[1]


@cache
def fingerprint() -> str:
    """The version, and a hash of the sources and of the decks that a map can name.

    Compiled modules and line endings change no game, and are left out. It is worked out once,
    since a process goes on running the code that it has loaded when the files change.
    """
    digest = hashlib.sha256()
    # A file that cannot be imported is an editor's or a file manager's copy.
    sources = [file for file in _PACKAGE.rglob("*.py") if file.stem.isidentifier()]
    for folder, files in ((_PACKAGE, sources), (DECKS, list(DECKS.glob("[!.]*.yaml")))):
        for name in sorted(file.relative_to(folder).as_posix() for file in files):
            lines = (folder / name).read_bytes().splitlines()
            digest.update(b"\n".join([name.encode(), *lines, b"\0"]))
    return f"{__version__}+{digest.hexdigest()[:12]}"
