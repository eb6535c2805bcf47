"""Refuses a file that cannot be written, before the work that is to go into it."""

import os
from collections.abc import Iterable
from pathlib import Path

from mapkit.errors import FileError
from mapkit.formats.files import is_same_file, require_writable
from mapkit.formats.forms import OWN_SUFFIXES


def require_map_output(file: str) -> None:
    """The suffix also keeps a table or an outline from being replaced."""
    if Path(file).suffix.lower() not in OWN_SUFFIXES:
        raise FileError("A map file's name must end in .yaml.", file)
    require_writable(file)


def require_outputs(files: Iterable[str], maps: Iterable[str]) -> None:
    """None may replace another, or one of the `maps` that were read."""
    taken = dict.fromkeys(maps, "the map itself")
    for file in files:
        for other, use in taken.items():
            # The first also knows of a disk that ignores case, and the second of files to come.
            if is_same_file(file, other) or _spelled_out(file) == _spelled_out(other):
                raise FileError(f"This file is {use}. Choose another name.", file)
        if (target := require_writable(file)).exists():
            # On Windows this fails while a spreadsheet program has the file open.
            target.open("ab").close()
        taken[file] = "given for two outputs"


def _spelled_out(file: str) -> str:
    return os.path.normcase(os.path.realpath(file))
