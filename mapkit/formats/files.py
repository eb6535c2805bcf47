"""Reads files within the limit, and writes them so that a failure loses nothing."""

import contextlib
import os
import secrets
import shutil
import time
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from mapkit.errors import FileError
from mapkit.formats.decoding import Text, decode_text
from mapkit.limits import MAX_FILE_BYTES

PathLike: TypeAlias = str | os.PathLike[str]

_PIECE_BYTES = 64 * 1024
# A sync client or a virus scanner may hold the old file for a moment.
_REPLACE_PAUSES = (0.05, 0.1, 0.25, 0.5)


def read_bytes(path: PathLike) -> bytes:
    file = os.fspath(path)
    if "\0" in file:
        raise FileError("There is no such file.", file)
    try:
        if Path(file).is_dir():
            raise FileError("This is a folder, not a file.", file)
        with Path(file).open("rb") as stream:
            # Asking for the limit at once would set that much memory aside for every file.
            pieces = iter(partial(stream.read, _PIECE_BYTES), b"")
            data = b"".join(islice(pieces, MAX_FILE_BYTES // _PIECE_BYTES + 1))
    except FileNotFoundError:
        raise FileError("There is no such file.", file) from None
    except OSError as error:
        raise FileError(f"The file cannot be read: {_cause(error)}.", file) from None
    if len(data) > MAX_FILE_BYTES:
        raise FileError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.", file)
    return data


def read_text(path: PathLike) -> Text:
    return decode_text(read_bytes(path), os.fspath(path))


def write_bytes(path: PathLike, data: bytes) -> None:
    """Write a sibling file, read it back, and only then put it in the old one's place."""
    file = os.fspath(path)
    if "\0" in file:
        raise FileError("The file cannot be written: no file can have this name.", file)
    # Through a symbolic link, the file that it points to is the one to replace.
    target = Path(os.path.realpath(file))
    aside = target.parent / f".mapkit-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise FileError("This is a folder or a device, not a file.", file)
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError("The file is read-only.", file)
        with aside.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if aside.read_bytes() != data:
            raise FileError("The disk did not keep what was written.", file)
        with contextlib.suppress(OSError):
            shutil.copymode(target, aside)
        _replace(aside, target)
    except FileNotFoundError:
        raise FileError("The file cannot be written: its folder does not exist.", file) from None
    except OSError as error:
        raise FileError(f"The file cannot be written: {_cause(error)}.", file) from None
    finally:
        with contextlib.suppress(OSError):
            aside.unlink()


def is_same_file(one: PathLike, other: PathLike) -> bool:
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return False


def _replace(aside: Path, target: Path) -> None:
    for pause in _REPLACE_PAUSES:
        with contextlib.suppress(PermissionError):
            aside.replace(target)
            return
        time.sleep(pause)
    aside.replace(target)


def _cause(error: OSError) -> str:
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:].rstrip(".")
